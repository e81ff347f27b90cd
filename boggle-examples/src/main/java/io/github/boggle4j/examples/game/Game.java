package io.github.boggle4j.examples.game;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.examples.deal.Deal;
import io.github.boggle4j.examples.deal.Dealer;
import io.github.boggle4j.examples.deal.Level;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.time.Ticker;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The round in play and the choices for the next one. It knows nothing of Swing, and belongs to the
 * event thread.
 */
public final class Game {
  /** What the window is told. */
  public interface Listener {
    /** A round has started or ended, or was paused or resumed. */
    void phaseChanged();

    void selectionChanged();

    void judged(Verdict verdict);

    void notice(String text);
  }

  private final Dealer dealer;
  private final Saves saves;
  private final Ticker ticker;
  private final ToneListener tones;
  private final Listener listener;
  private GameMode mode;
  private Level level;
  private Deal deal;
  private Round round;
  private Selection selection;
  private int bestBefore;
  private boolean settled;

  /** Starts the first round, or restores the unfinished one, paused. It tells no listener yet. */
  public Game(Setup setup, Saves saves, Ticker ticker, ToneListener tones, Listener listener) {
    this.dealer = setup.dealer();
    this.saves = saves;
    this.ticker = ticker;
    this.tones = tones;
    this.listener = listener;
    this.mode = setup.mode();
    this.level = setup.level();
    Deal opening = setup.opening();
    SavedRound saved = saves.unfinished().filter(its -> its.mode().isPresent()).orElse(null);
    if (saved != null && resumes(setup, saved)) {
      deal = dealer.saved(saved);
      round = saved.restore(deal.challenge(), ticker, tones);
      DailyPuzzle daily = deal.daily();
      String name = (daily == null ? deal.challenge().mode() : daily.baseMode()).name();
      mode =
          setup.modes().stream().filter(each -> each.name().equals(name)).findFirst().orElse(mode);
    } else {
      if (saved != null) {
        abandon(saved, saves);
      }
      deal = opening != null ? opening : roll();
      round = Round.start(deal.challenge(), ticker, tones);
    }
    selection = new Selection(deal.challenge());
    bestBefore = saves.best(deal.challenge().mode());
    saves.keep(round);
  }

  private static boolean resumes(Setup setup, SavedRound saved) {
    Deal opening = setup.opening();
    return opening == null
        ? setup.resumesAnyMode() || saved.mode().orElseThrow().equals(setup.mode())
        : isSameDaily(opening, saved.mode().orElseThrow(), saved.board());
  }

  private static boolean isSameDaily(Deal deal, GameMode mode, Board board) {
    return deal.daily() != null
        && deal.challenge().mode().equals(mode)
        && deal.challenge().board().equals(board);
  }

  /** Accepted words stay accepted, so the score needs no dictionary. */
  private static void abandon(SavedRound saved, Saves saves) {
    GameMode mode = saved.mode().orElseThrow();
    Challenge wordless = Challenge.of(mode, saved.board(), word -> false).withMaxLength(1);
    int score = saved.restore(wordless, Ticker.system(), ToneListener.silent()).score();
    if (score > 0) {
      saves.submit(mode, score);
    }
  }

  public void newGame(GameMode mode, Level level) {
    this.mode = mode;
    this.level = level;
    start(this::roll);
  }

  public void playDaily() {
    start(() -> dealer.daily(mode));
  }

  private Deal roll() {
    return dealer.roll(mode, level, ThreadLocalRandom.current().nextLong());
  }

  /** Replaces the round, unless the new one cannot be dealt or is the daily board in play. */
  public void start(Supplier<Deal> source) {
    Deal next;
    try {
      next = source.get();
    } catch (IllegalArgumentException | WorkLimitException e) {
      listener.notice("That game cannot be played: " + e.getMessage() + ".");
      return;
    }
    if (!round.isOver() && isSameDaily(next, deal.challenge().mode(), deal.challenge().board())) {
      setPaused(false);
      return;
    }
    recordScore();
    deal = next;
    round = Round.start(deal.challenge(), ticker, tones);
    selection = new Selection(deal.challenge());
    bestBefore = saves.best(deal.challenge().mode());
    settled = false;
    saves.keep(round);
    listener.phaseChanged();
  }

  /** Changes the selection, if the round is being played. */
  public void select(Consumer<Selection> change) {
    if (isPlaying()) {
      change.accept(selection);
      listener.selectionChanged();
    }
  }

  public void release() {
    if (selection.release()) {
      submit();
    }
    listener.selectionChanged();
  }

  public void submit() {
    if (selection.text().isBlank()) {
      return;
    }
    Verdict verdict =
        selection.isSpelledByPath() ? round.guess(selection.path()) : round.guess(selection.text());
    selection.clear();
    if (verdict.isAccepted()) {
      saves.keep(round);
    }
    listener.selectionChanged();
    listener.judged(verdict);
  }

  public void setPaused(boolean paused) {
    if (round.isOver() || paused == round.isPaused()) {
      return;
    }
    if (paused) {
      round.pause();
      saves.keep(round);
    } else {
      round.resume();
    }
    selection.clear();
    listener.phaseChanged();
  }

  public void finish() {
    round.finish();
    poll();
  }

  /** Sounds the countdown and notices the end. Call it a few times a second. */
  public void poll() {
    round.poll();
    if (round.isOver() && !settled) {
      settled = true;
      selection.clear();
      recordScore();
      saves.keep(round);
      listener.phaseChanged();
    }
  }

  /** An abandoned round counts too: its points were won within the time. */
  private void recordScore() {
    if (isNewBest()) {
      saves.submit(round.challenge().mode(), round.score());
    }
  }

  public boolean isPlaying() {
    return !round.isPaused() && !round.isOver();
  }

  public boolean isNewBest() {
    return round.score() > bestBefore;
  }

  public int best() {
    return Math.max(bestBefore, round.score());
  }

  public GameMode mode() {
    return mode;
  }

  public Level level() {
    return level;
  }

  public Deal deal() {
    return deal;
  }

  public Round round() {
    return round;
  }

  public Selection selection() {
    return selection;
  }
}
