package io.github.boggle4j.examples.cli;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.examples.desktop.model.AvailableGames;
import io.github.boggle4j.examples.desktop.model.Choices;
import io.github.boggle4j.examples.desktop.model.Clock;
import io.github.boggle4j.examples.desktop.model.OptionalRule;
import io.github.boggle4j.examples.desktop.model.Setup;
import io.github.boggle4j.examples.desktop.storage.DataFolder;
import io.github.boggle4j.examples.desktop.window.GameWindow;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.text.ParseException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "play",
    description =
        "Open the game. Unless an option asks for a new round, an unfinished one is resumed.",
    sortOptions = false)
final class PlayCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = "--mode",
      paramLabel = "ID",
      description = "classic (default), big, big-official or super-big.")
  private @Nullable String modeId;

  @Option(
      names = "--difficulty",
      paramLabel = "LEVEL",
      description = "easy, normal (default), hard, or plain for the dice as they fall.")
  private @Nullable Level level;

  @Option(names = "--seconds", paramLabel = "N", description = "The length of a round.")
  private @Nullable Integer seconds;

  @Option(names = "--untimed", description = "Play without a clock.")
  private boolean untimed;

  @Option(names = "--no-diagonals", description = "Tiles touch by their sides only.")
  private boolean sidesOnly;

  @Option(names = "--dice", paramLabel = "ID|FILE", description = "Dice in place of the mode's.")
  private @Nullable String dice;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Start on this seed's board: a plain roll, unless --difficulty is given.")
  private @Nullable Long seed;

  @Option(names = "--board", paramLabel = "BOARD", description = "Start on this board.")
  private @Nullable String board;

  @Option(names = "--daily", description = "Start on today's board.")
  private boolean daily;

  @Option(
      names = "--code",
      paramLabel = "CODE",
      description = "Start on the game of a share code, under its own rules.")
  private @Nullable String code;

  @Option(names = "--mute", description = "Start with the sound off.")
  private boolean mute;

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description = "Where settings, best scores and unfinished rounds are kept.")
  private @Nullable Path dataFolder;

  @Mixin private WordOptions words = new WordOptions();

  PlayCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    Setup setup = setup();
    if (!GameWindow.hasDisplay()) {
      console.tell(
          "the game needs a display; without one, try solve, roll, daily or host (see --help)");
      return Main.BAD_INPUT;
    }
    GameWindow.open(setup);
    return 0;
  }

  Setup setup() throws IOException {
    refuseConflicts();
    Board given = board == null ? null : words.notation(console).parse(Arguments.text(board));
    DiceSet otherDice = dice == null ? null : Arguments.dice(dice, words.notation(console));
    GameMode standard = modeId != null ? GameMode.byId(modeId) : modeFor(given);
    GameMode timed = adjust(standard, otherDice);
    GameMode clocked = untimed ? timed.withoutTimeLimit() : timed;
    GameMode mode = sidesOnly ? clocked.withoutDiagonals() : clocked;
    Dealer dealer = words.dealer(otherDice, console);
    Level firstLevel = level != null ? level : seed == null ? dealer.usualLevel() : Level.PLAIN;
    Deal opening = opening(dealer, mode, firstLevel, given);
    if (opening != null) {
      words.warnOfAccents(opening.challenge().board(), console);
    }
    Path folder = dataFolder != null ? dataFolder : DataFolder.standard();
    List<String> languages = isShipped() ? Language.ids() : List.of(words.language().id());
    Choices asked =
        Choices.USUAL
            .withSize(standard.name())
            .withLevel(firstLevel)
            .withLanguage(words.language().id())
            .withClock(untimed ? Clock.UNTIMED : Clock.STANDARD)
            .with(OptionalRule.SIDES_ONLY, sidesOnly);
    return new Setup(
        new AvailableGames(dealer, sizes(otherDice), languages),
        kept -> namesAGame() ? asked : overrule(kept),
        opening,
        saved -> suits(saved, mode),
        words.ownPack(),
        isShipped() ? folder : words.ownFolder(folder),
        mute);
  }

  private Choices overrule(Choices kept) {
    Choices choices = words.hasLanguage() ? kept.withLanguage(words.language().id()) : kept;
    return words.hasLengths() ? choices.withLengths(kept.seconds(), Choices.BY_SIZE) : choices;
  }

  /**
   * Returns whether the words are those of a shipped language. The player can switch between these,
   * and they share a data folder.
   */
  private boolean isShipped() {
    Language language = words.language();
    return !words.isOwnList()
        && Language.ids().contains(language.id())
        && Language.byId(language.id()).equals(language);
  }

  /** Returns whether an option specifies the game. If so, the saved choices are ignored. */
  private boolean namesAGame() {
    return daily
        || untimed
        || sidesOnly
        || Stream.of(modeId, level, seconds, dice, seed, board, code).anyMatch(Objects::nonNull);
  }

  private boolean suits(SavedRound saved, GameMode mode) {
    boolean anyMode = modeId == null && dice == null && mode.equals(GameMode.CLASSIC);
    // Any round in a pack's folder was begun with that pack, so its language need not match.
    boolean anyLanguage = anyMode && !(words.hasLanguage() && isShipped());
    GameMode dealt = dice == null ? mode.withDiceOf(words.language()) : mode;
    return (anyMode || saved.modeId().equals(dealt.id()))
        && (anyLanguage || saved.languageId().equals(words.language().id()));
  }

  private void refuseConflicts() {
    if (Stream.of(seed != null, board != null, daily, code != null).filter(on -> on).count() > 1) {
      throw new IllegalArgumentException("give only one of --seed, --board, --daily and --code");
    }
    if (seconds != null && untimed) {
      throw new IllegalArgumentException("give --seconds or --untimed, not both");
    }
    if (seconds != null && seconds < 1) {
      throw new IllegalArgumentException(
          "--seconds must be at least 1, not " + seconds + "; --untimed plays without a clock");
    }
    if (level != null && level != Level.PLAIN && words.isOwnList()) {
      throw new IllegalArgumentException(
          "--difficulty counts common words, which --dictionary does not mark; make a pack for --language");
    }
  }

  /** Returns null if no option asks for a new board. */
  private @Nullable Deal opening(
      Dealer dealer, GameMode mode, Level firstLevel, @Nullable Board given) {
    if (code != null) {
      try {
        return dealer.shared(code);
      } catch (ParseException e) {
        throw new IllegalArgumentException(e.reason(), e);
      }
    }
    if (given != null) {
      return dealer.chosen(mode, given);
    }
    if (daily) {
      return dealer.daily(mode);
    }
    boolean asked = seed != null || level != null;
    return asked
        ? dealer.roll(
            mode, firstLevel, seed != null ? seed : ThreadLocalRandom.current().nextLong())
        : null;
  }

  private static GameMode modeFor(@Nullable Board given) {
    return GameMode.standardModes().stream()
        .filter(mode -> given != null && mode.dice().dice().size() == given.tiles().size())
        .findFirst()
        .orElse(GameMode.CLASSIC);
  }

  /**
   * Returns the standard modes with the options applied. The dealer adds the chosen language's dice
   * later.
   */
  private List<GameMode> sizes(@Nullable DiceSet otherDice) {
    List<GameMode> modes = new ArrayList<>();
    for (GameMode mode : GameMode.standardModes()) {
      try {
        modes.add(adjust(mode, otherDice));
      } catch (IllegalArgumentException cappedBelowItsMinimum) {
        // --max-length leaves this mode no words, so the menu goes without it.
      }
    }
    return modes;
  }

  private GameMode adjust(GameMode standard, @Nullable DiceSet otherDice) {
    GameMode mode =
        otherDice == null ? words.adjust(standard) : words.adjust(standard).withDice(otherDice);
    return seconds == null ? mode : mode.withTimeLimit(Duration.ofSeconds(seconds));
  }
}
