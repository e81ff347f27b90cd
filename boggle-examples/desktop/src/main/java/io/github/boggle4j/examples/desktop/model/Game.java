package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.desktop.storage.Saves;
import io.github.boggle4j.examples.desktop.storage.Settings;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.sound.ToneEvent;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.time.Ticker;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The round in play and the choices for the next one. It knows nothing of Swing, and belongs to the
 * event thread.
 */
public final class Game {
  /** The game's callbacks to the window. */
  public interface Listener {
    /** A round was dealt, paused or resumed, or has ended. */
    void phaseChanged();

    void selectionChanged();

    void judged(Verdict verdict, TilePath lit);

    void notice(String text);

    /** Asks whether the round in play, which has words, may be ended for a new one. */
    boolean mayAbandonRound();
  }

  private final AvailableGames games;
  private final Saves saves;
  private final Ticker ticker;
  private final ToneListener speaker;
  private final Listener listener;
  private Choices choices;
  private Attempt attempt;
  private boolean muted;
  private boolean judgingHiddenWord;
  private boolean settled;

  /**
   * Deals the first round or restores an unfinished one. The round starts paused, and the listener
   * is not called.
   */
  public Game(Setup setup, Saves saves, Ticker ticker, ToneListener speaker, Listener listener) {
    this.games = setup.games();
    this.saves = saves;
    this.ticker = ticker;
    this.speaker = speaker;
    this.listener = listener;
    Settings settings = saves.settings();
    choices = games.nearest(setup.options().apply(settings.choices()));
    muted = setup.muted() || settings.muted();
    Deal opening = setup.opening();
    Predicate<SavedRound> wanted =
        opening == null
            ? setup.resumes()
            : saved -> isDailyOf(opening, saved.modeId(), saved.board());
    attempt =
        saves
            .rounds()
            .resume(setup.pack(), wanted, this::restore)
            .orElseGet(() -> waiting(opening != null ? opening : games.roll(choices)));
  }

  private Attempt restore(SavedRound saved) {
    Deal deal = games.dealer().saved(saved);
    // The options may have changed the words since.
    Round round = saved.withAnyWords().restore(deal.challenge(), ticker, this::sound);
    Deal restored = new Deal(round.challenge(), deal.daily(), deal.origin(), deal.warning());
    return Attempt.restored(restored, round, saves.scores(deal.challenge()));
  }

  private Attempt waiting(Deal deal) {
    return Attempt.waiting(deal, saves.scores(deal.challenge()), ticker, this::sound);
  }

  private static boolean isDailyOf(Deal deal, String modeId, Board board) {
    return deal.daily() != null
        && deal.challenge().mode().id().equals(modeId)
        && deal.challenge().board().equals(board);
  }

  /** Rolls a board. If it replaces the round, the choices are kept for the next run. */
  public void newGame(Choices wanted) {
    if (start(() -> games.roll(wanted))) {
      choices = wanted;
      saves.changeSettings(settings -> new Settings(wanted, settings.muted()));
      listener.phaseChanged();
    }
  }

  public void playDaily() {
    play(() -> games.daily(choices));
  }

  public void replay() {
    play(attempt::deal);
  }

  /** Replaces the round, unless the new one cannot be dealt or the player would rather not. */
  public void play(Supplier<Deal> source) {
    if (start(source)) {
      listener.phaseChanged();
    }
  }

  private boolean start(Supplier<Deal> source) {
    Deal next;
    try {
      next = source.get();
    } catch (IllegalArgumentException | WorkLimitException e) {
      listener.notice("That game cannot be played: " + e.getMessage() + ".");
      return false;
    }
    Challenge current = round().challenge();
    if (!round().isOver() && isDailyOf(next, current.mode().id(), current.board())) {
      setPaused(false);
      return false;
    }
    if (!round().isOver() && !round().words().isEmpty() && !listener.mayAbandonRound()) {
      return false;
    }
    attempt.recordScore();
    saves.rounds().keep(null);
    attempt = waiting(next);
    settled = false;
    return true;
  }

  /** Changes the selection, if the round is being played. */
  public void select(Consumer<Selection> change) {
    if (attempt.isPlaying()) {
      change.accept(selection());
      listener.selectionChanged();
    }
  }

  public void release() {
    if (selection().release()) {
      submit();
    }
    listener.selectionChanged();
  }

  public void submit() {
    Selection selection = selection();
    if (selection.text().isBlank()) {
      return;
    }
    judgingHiddenWord = round().challenge().isHidden(selection.folded());
    Verdict verdict = selection.guessIn(round());
    // Of several paths that are as good, the one that was lit stays lit.
    TilePath lit = verdict.path().isEmpty() ? verdict.path() : selection.path();
    selection.clear();
    // ClockRules can do this too, but would give the standard modes other ids and best scores.
    if (attempt.hasFoundAll()) {
      round().finish();
    }
    saves.rounds().keep(round());
    listener.selectionChanged();
    listener.judged(verdict, lit);
    poll();
  }

  /** Plays a tone, unless muted. An offensive word scores, but gets no tone. */
  private void sound(ToneEvent event) {
    if (!muted && !(judgingHiddenWord && event == ToneEvent.FOUND)) {
      speaker.onTone(event);
    }
  }

  public void setMuted(boolean on) {
    muted = on;
    saves.changeSettings(settings -> new Settings(settings.choices(), on));
  }

  public void setPaused(boolean paused) {
    if (round().isOver() || paused == round().isPaused()) {
      return;
    }
    if (paused) {
      round().pause();
    } else {
      attempt.resume();
    }
    saves.rounds().keep(round());
    selection().clear();
    listener.phaseChanged();
  }

  /** Stops the clock for as long as a question takes, and returns the answer. */
  public <T> T whilePaused(Supplier<T> question) {
    Attempt interrupted = attempt.isPlaying() ? attempt : null;
    setPaused(true);
    T answer = question.get();
    if (attempt.equals(interrupted)) {
      setPaused(false);
    }
    return answer;
  }

  /** Ends the round, once it has begun. */
  public void finish() {
    if (attempt.hasBegun()) {
      round().finish();
      poll();
    }
  }

  /** Sounds the countdown and notices the end. Call it a few times a second. */
  public void poll() {
    round().poll();
    if (round().isOver() && !settled) {
      settled = true;
      selection().clear();
      attempt.recordScore();
      saves.rounds().keep(null);
      listener.phaseChanged();
    }
  }

  /** Returns the best scores in the language of the round. */
  public List<BestScore> bestScores() {
    return BestScore.list(attempt.scores().all(), games, round().challenge().language());
  }

  public AvailableGames games() {
    return games;
  }

  public Choices choices() {
    return choices;
  }

  public boolean isMuted() {
    return muted;
  }

  public Attempt attempt() {
    return attempt;
  }

  public Round round() {
    return attempt.round();
  }

  public Selection selection() {
    return attempt.selection();
  }
}
