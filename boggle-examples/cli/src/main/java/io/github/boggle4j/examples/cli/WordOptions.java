package io.github.boggle4j.examples.cli;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Notation;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.HouseRules;
import io.github.boggle4j.examples.desktop.storage.OwnPack;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that looks words up. */
final class WordOptions {
  @Mixin private final LanguageOption language = new LanguageOption();

  @Mixin private final ListOptions lists = new ListOptions();
  @Mixin private final WordEdits editOptions = new WordEdits();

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

  private @Nullable WordList list;
  private WordEdits.@Nullable Edits edits;
  private @Nullable Language edited;

  /** Returns the --language, or else English, even if --dictionary is given. */
  Language language() {
    return language.language();
  }

  @Nullable OwnPack ownPack() {
    return language.ownPack();
  }

  boolean hasLengths() {
    return minLength != null || maxLength != null;
  }

  /** Returns whether --language is given. */
  boolean hasLanguage() {
    return language.isGiven();
  }

  /** Returns whether the words come from --dictionary, in place of the language's. */
  boolean isOwnList() {
    return lists.isGiven();
  }

  /** Returns whether the words are the bundled English. */
  boolean isEnglish() {
    return !isOwnList() && language.isEnglish();
  }

  /** Returns the notation for boards and dice, which tells the user each warning once. */
  Notation notation(Console console) {
    Notation notation = language.isGiven() ? language().notation() : Notation.standard();
    return lists.adjust(notation).withWarnings(console.tellingOnce());
  }

  /** Reads the lists at the first call, and tells the user what was skipped. */
  private WordEdits.Edits load(Console console) throws IOException {
    if (language.isGiven() && isOwnList()) {
      throw new IllegalArgumentException(
          "give --language or --dictionary, not both; pack makes a language of a word list");
    }
    if (edits == null) {
      WordList own = lists.read(null, console);
      edits = editOptions.read(lists, own == null ? language().folding() : own.folding(), console);
      list = own == null ? null : edits.applyTo(own);
    }
    return edits;
  }

  /** Returns the language with any words added and removed. */
  Language editedLanguage(Console console) throws IOException {
    if (edited == null) {
      edited = load(console).applyTo(language());
    }
    return edited;
  }

  TrieDictionary dictionary(Console console) throws IOException {
    load(console);
    return list == null ? editedLanguage(console).dictionary() : TrieDictionary.of(list);
  }

  /**
   * Returns the words as a language. A --dictionary stands in for English, as it does in a game.
   */
  Language asLanguage(Console console) throws IOException {
    load(console);
    if (maxLength != null) {
      throw new IllegalArgumentException("a puzzle has no --max-length; try --common-only");
    }
    return list == null
        ? editedLanguage(console)
        : Language.of("en", list)
            .withHiddenWords(list.words().stream().filter(language()::isHidden).toList());
  }

  /** Returns a dealer of games with these words and lengths, on any dice that were asked for. */
  Dealer dealer(@Nullable DiceSet dice, Console console) throws IOException {
    WordEdits.Edits words = load(console);
    // Sets --dice on the language, so that withDiceOf does not replace them.
    HouseRules house =
        new HouseRules(any -> words.applyTo(dice == null ? any : any.withDice(dice)), this::capped);
    Supplier<LocalDate> today = () -> LocalDate.now(ZoneId.systemDefault());
    return isOwnList()
        ? new Dealer(dictionary(console), house, today)
        : new Dealer(language(), house, today);
  }

  /** Returns a folder's subfolder for the loaded words, or the folder itself for English. */
  Path ownFolder(Path folder) {
    if (list != null) {
      // The hash codes of lists and strings are specified, so the name is the same in every JVM.
      return folder.resolve("words-" + HexFormat.of().toHexDigits(list.words().hashCode()));
    }
    return language.isEnglish() ? folder : folder.resolve("language-" + language().id());
  }

  /** Returns the letter values of the loaded words. */
  Scorer letterValues() {
    return (list == null ? requireNonNull(edited) : Language.of("list", list)).letterValues();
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
  private Challenge capped(Challenge challenge) {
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
    if (list != null && !lists.keepsLetters()) {
      list.accentWarning(board)
          .ifPresent(warning -> console.tell(warning + "; --fold-accents does that"));
    }
  }
}
