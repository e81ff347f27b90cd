import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.puzzle.BoardGenerator;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.sound.ToneListener;
import io.github.boggle4j.store.BestScores;
import io.github.boggle4j.store.RoundStore;
import io.github.boggle4j.store.SavedRound;
import io.github.boggle4j.words.TrieDictionary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A program on the API of 1.0.0. It stores games in a folder, or prints what it finds there. It
 * brings its own word list, since the bundled one may gain corrections.
 *
 * <p>Usage: {@code OldProgram store|open WORDS FOLDER}
 */
public final class OldProgram {
  private final TrieDictionary words;
  private final Path folder;
  private final BestScores best;
  private long nanos;

  private OldProgram(Path wordList, Path folder) throws IOException {
    this.words = TrieDictionary.of(Files.readAllLines(wordList));
    this.folder = folder;
    this.best = BestScores.inFile(folder.resolve("best.txt"), System.out::println);
  }

  public static void main(String[] args) throws IOException {
    OldProgram program = new OldProgram(Path.of(args[1]), Path.of(args[2]));
    List<GameMode> modes = modes();
    for (int game = 0; game < modes.size(); game++) {
      if (args[0].equals("store")) {
        program.store(game, modes.get(game));
      } else {
        program.open(game, modes.get(game));
      }
    }
  }

  private static List<GameMode> modes() {
    List<GameMode> modes = new ArrayList<>(GameMode.standardModes());
    modes.add(GameMode.CLASSIC.withName("quick\tone").withTimeLimit(Duration.ofSeconds(45)));
    modes.add(
        GameMode.BIG.withoutTimeLimit().withDice(DiceSet.MASTER).withScorer(Scorer.onePerWord()));
    modes.add(GameMode.CLASSIC.withScorer(Scorer.letterValues(Map.of("e", 1, "s", 2, "ñ", 8))));
    modes.add(DailyPuzzle.of(LocalDate.of(2026, 1, 1), GameMode.BIG).mode());
    return modes;
  }

  private void store(int game, GameMode mode) throws IOException {
    Board board =
        BoardGenerator.of(mode.dice(), mode.solver(words))
            .withWordCount(20, 9999)
            .generate(game)
            .orElseThrow();
    Challenge challenge = Challenge.of(mode, board, words).withHiddenWords(word -> false);
    Round round = Round.start(challenge, () -> nanos, ToneListener.silent());
    Match match = Match.start(challenge, SharingRule.CANCEL, List.of("A", "B"), () -> nanos);
    for (ScoredWord word : challenge.words().subList(0, 10)) {
      nanos += 1_234_000_000;
      System.out.println(round.guess(word.word()) + " " + round.guess(word.word() + "zz"));
      match.guess("A", word.word());
      match.guess("B", word.word().substring(1));
    }
    match
        .standings()
        .forEach(standing -> System.out.println(standing.rank() + " " + standing.score()));
    System.out.println(best.submit(mode, round.score()) + " " + round.hints().byLength());
    System.out.println(DailyPuzzle.of(LocalDate.of(2027, 2, 3), mode).board());
    rounds(game).save(round);
    Files.writeString(folder.resolve("code-" + game), ShareCode.of(challenge).toString());
  }

  private void open(int game, GameMode mode) throws IOException {
    SavedRound saved = rounds(game).load().orElseThrow();
    Challenge challenge = Challenge.of(saved.mode().orElseThrow(), saved.board(), words);
    Round round = saved.restore(challenge, () -> 0, ToneListener.silent());
    System.out.println(saved.modeId() + " " + best.best(mode).orElseThrow());
    System.out.println(round.guesses() + " " + round.score() + " " + round.remaining());
    ShareCode code = ShareCode.parse(Files.readString(folder.resolve("code-" + game)));
    System.out.println(code.board() + " " + code.mode() + " " + code.matches(words));
  }

  private RoundStore rounds(int game) {
    return RoundStore.inFile(folder.resolve("round-" + game), System.out::println);
  }
}
