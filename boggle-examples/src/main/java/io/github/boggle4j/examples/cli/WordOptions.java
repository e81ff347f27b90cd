package io.github.boggle4j.examples.cli;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Notation;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import io.github.boggle4j.words.WordListReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that looks words up. */
final class WordOptions {
  @Option(
      names = "--dictionary",
      paramLabel = "FILE",
      description = "A word list in place of the bundled English. Repeat it to merge lists.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--min-length",
      paramLabel = "N",
      description = "The fewest letters in a word (default: 3, or the mode's).")
  private @Nullable Integer minLength;

  @Option(
      names = "--max-length",
      paramLabel = "N",
      description = "The most letters in a word (default: no cap).")
  private @Nullable Integer maxLength;

  @Option(
      names = "--fold-accents",
      description = "Ignore accents, as French dice need. The Spanish N with tilde stays a letter.")
  private boolean foldAccents;

  @Option(
      names = "--keep-letters",
      paramLabel = "LETTERS",
      description = "Ignore the accents of all letters but these.")
  private @Nullable String keptLetters;

  @Option(names = "--turkish", description = "Keep dotted and dotless i apart.")
  private boolean turkish;

  @Option(
      names = "--skip-capitalised",
      description = "Skip capitalised entries among lower-case ones: names, in English.")
  private boolean skipCapitalised;

  @Option(names = "--plain-q", description = "Read a lone Q as Q, not as the Qu tile.")
  private boolean plainQ;

  private @Nullable WordList list;
  private @Nullable TrieDictionary dictionary;

  /**
   * Returns the notation for boards and dice. It leaves accents alone, so that a board is shown as
   * given.
   */
  Notation notation() {
    Notation notation = Notation.standard().withFolding(casing());
    return plainQ ? notation.withPlainQ() : notation;
  }

  private Folding casing() {
    return turkish ? Folding.standard().withTurkishI() : Folding.standard();
  }

  private Folding folding() {
    if (keptLetters != null) {
      return casing().withoutAccentsExcept(keptLetters);
    }
    return foldAccents ? casing().withoutAccents() : casing();
  }

  /** Returns whether the words are the bundled English. */
  boolean isEnglish() {
    return files.isEmpty();
  }

  /** Loads the dictionary at the first call, and tells the user what was skipped. */
  TrieDictionary dictionary(Console console) throws IOException {
    if (keptLetters != null && isEnglish()) {
      throw new IllegalArgumentException(
          "--keep-letters needs --dictionary: the bundled English folds every accent");
    }
    if (dictionary == null) {
      WordListReader reader = WordListReader.standard().withFolding(folding());
      for (Path file : files) {
        WordList next = (skipCapitalised ? reader.withoutCapitalised() : reader).read(file);
        if (!next.report().isClean()) {
          console.tell(file + ": " + next.report());
        }
        list = list == null ? next : list.plus(next.words());
      }
      dictionary = list == null ? English.dictionary() : TrieDictionary.of(list);
    }
    return dictionary;
  }

  /** Returns a folder's subfolder for the loaded words, or the folder itself for English. */
  Path ownFolder(Path folder) {
    // The hash codes of lists and strings are specified, so the name is the same in every JVM.
    return list == null
        ? folder
        : folder.resolve("words-" + HexFormat.of().toHexDigits(list.words().hashCode()));
  }

  /** Returns a solver with the lengths asked for. */
  Solver solver(Console console) throws IOException {
    checkLengths(3);
    Solver solver = Solver.of(dictionary(console));
    solver = minLength == null ? solver : solver.withMinLength(minLength);
    return maxLength == null ? solver : solver.withMaxLength(maxLength);
  }

  /** Returns a mode with the minimum length asked for. */
  GameMode adjust(GameMode mode) {
    checkLengths(mode.minLength());
    return minLength == null ? mode : mode.withMinLength(minLength);
  }

  /** Returns a challenge with the maximum length asked for. */
  Challenge adjust(Challenge challenge) {
    return maxLength == null ? challenge : challenge.withMaxLength(maxLength);
  }

  private void checkLengths(int defaultMin) {
    int min = minLength == null ? defaultMin : minLength;
    if (maxLength != null && maxLength < min) {
      throw new IllegalArgumentException(
          "--max-length " + maxLength + " is below the minimum length, " + min);
    }
  }

  /** Says which option would help if the list's accented words cannot match a board. */
  void warnOfAccents(Board board, Console console) {
    if (list != null && keptLetters == null) {
      list.accentWarning(board)
          .ifPresent(warning -> console.tell(warning + "; --fold-accents does that"));
    }
  }
}
