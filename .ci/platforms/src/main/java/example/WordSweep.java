package example;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.dice.Die;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.BoardDesigner;
import io.github.boggle4j.puzzle.DailyPuzzle;
import io.github.boggle4j.puzzle.Difficulty;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.words.HashSetDictionary;
import io.github.boggle4j.words.Solution;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.WordList;
import io.github.boggle4j.words.WordListReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Reads lists, writes packs, and solves, scores and generates boards. */
record WordSweep(Transcript out) {
  private static final List<String> LISTS =
      List.of(
          "Cat\ntac 12\nact\nc'est\n# note\nice-cream\nÉté\nışık",
          "word,count\n\"cat\",9\n\"dog\",19\n",
          "1. cat - a pet (n.)\n2. dog - a pet too\n   that barks\n3. ant: small",
          "cat, dog; ant, bee\nowl, elk; emu, yak",
          "[\"cat\", \"d\\u00f6g\", \"a\\tb\"]",
          "{\"cat\": 1, \"dog\": {\"n\": [2]}}",
          "3\ncat/S\ndog/S",
          "<html>");

  void run() throws IOException {
    Language language = out.language;
    for (String list : LISTS) {
      for (int trial = 0; trial < 20; trial++) {
        String text = trial == 0 ? list : out.mistype(list, " \n\t,\"9é-");
        out.attempt(
            "list " + text,
            () -> {
              WordList words = WordListReader.standard().of(List.of(text.split("\n")));
              return words.plus(List.of("Zoë")).minus(List.of("cat")).words()
                  + " "
                  + words.report();
            });
      }
    }
    Language own =
        Language.of("xx", WordList.of(List.of("жаба", "año", "quiz", "𐐀a", "cat")))
            .withCommonWords(List.of("cat"))
            .withHiddenWords(List.of("quiz"))
            .withSpellings(List.of("Cat", "CAT", "cat"))
            .withDice(DiceSet.FRENCH)
            .withDice(DiceSet.MASTER)
            .withWords(List.of("Zoë"), List.of("año"));
    ByteArrayOutputStream pack = new ByteArrayOutputStream();
    own.write(pack);
    out.add(
        "pack",
        Arrays.toString(pack.toByteArray()),
        own.letterValues(),
        own.dice(3, 4),
        own.spellings("cat"));
    out.attempt(
        "cut pack",
        () -> Language.read(new ByteArrayInputStream(pack.toByteArray(), 0, 99), "cut"));

    for (GameMode standard : GameMode.standardModes()) {
      GameMode mode = standard.withDiceOf(language);
      for (Scorer scorer : scorers(language)) {
        solve(
            mode.withScorer(scorer)
                .withPremiums(List.of(Premium.values()).subList(out.below(5), 4)));
      }
      for (int day = 0; day < 6; day++) {
        DailyPuzzle daily =
            DailyPuzzle.of(LocalDate.ofEpochDay(out.below(40_000)), standard, language);
        out.add("daily", daily, daily.mode().id());
      }
    }
    out.add("wide", Solver.of(own.dictionary()).solve(Board.parse("cat/жаб")));
    solve(GameMode.CLASSIC.withDice(language.dice(12, 12)).withMinLength(7));
    for (int side : List.of(3, 8)) {
      Die special = new Die(Board.parse("? [A/E] [R/St](5) [De-] [-Es] T(20) /").tiles());
      List<Die> dice = new ArrayList<>(language.dice(side, side).dice());
      Collections.fill(dice.subList(0, 4), special);
      for (Scorer scorer : scorers(language)) {
        solve(
            GameMode.CLASSIC
                .withDice(DiceSet.of(side, side, dice))
                .withScorer(scorer)
                .withMinLength(side));
      }
    }
    BoardDesigner designer = BoardDesigner.of(GameMode.CLASSIC, language).withMaxAttempts(2);
    out.add(
        "design",
        designer
            .withWords(List.of("Zoë", "Quito", "casa"))
            .withWordCount(40, 60)
            .withNoDeadTile()
            .closest(9));
    out.add(
        "cover",
        designer.withWords(List.of("Iraq", "été", "porto", "luna")).withExactCover().closest(9));
    out.attempt("too many", () -> designer.withSize(2, 2).withWords(List.of("abcde")).design(9));
    out.attempt(
        "no dice", () -> Difficulty.EASY.generator(GameMode.CLASSIC, language).withWord("xxxxx"));
    Difficulty.EASY
        .generator(GameMode.CLASSIC, language)
        .withWord("ares")
        .withWord("es")
        .withBlockedCells(List.of(new Cell(0, 0)))
        .boards(1)
        .limit(2)
        .forEach(board -> out.add("easy", board));
  }

  static List<Scorer> scorers(Language language) {
    return List.of(
        Scorer.official(),
        Scorer.superBig().plusForWords(List.of("Été", "tea", "Res"), 19),
        language.letterValues(),
        Scorer.byLength(List.of(0, -9, 1999)),
        Scorer.letterValues(Map.of("ñ", 9, "E", -1, "𐐀", 19)).plusByLength(List.of(0, 0, 0, 90)));
  }

  private void solve(GameMode mode) {
    Board board = mode.roll(out.below(1 << 30) * -99_999_999_977L);
    Solver solver = mode.solver(out.language.dictionary());
    Solution solution = solver.solve(board);
    out.add("solve", board, solution, solver.score(board));
    solution.forEach(
        (word, points, path) -> out.add("word", out.language.spellings(word), points, path));
    out.add(
        "hashed",
        mode.solver(HashSetDictionary.of(WordList.of(List.of("zzz")).plus(solution.words())))
            .withMaxLength(7)
            .solve(board));
  }
}
