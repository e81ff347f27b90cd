package io.github.boggle4j.examples.definitions;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.words.English;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.ValueSource;

class DefinitionsTest {
  private static final Definitions DEFINITIONS = new Definitions();

  @ParameterizedTest
  @CsvSource({
    "was, be, verb, exist",
    "are, be, verb, exist",
    "who, who, pronoun, what person",
    "us, us, pronoun, we",
    "his, his, pronoun, belonging to him",
    "has, have, verb, possess",
    "does, do, verb, engage in",
    "ate, eat, verb, food",
    "saw, see, verb, eyes",
    "men, man, noun, adult",
    "mice, mouse, noun, rodents",
    "hoped, hope, verb, wish",
    "hopped, hop, verb, jump",
    "hilliest, hilly, adjective, hills",
    "building, building, noun, structure",
    "beaver, beaver, noun, rodent",
    "tit, tit, noun, birds",
    "ass, ass, noun, animal",
    "fin, fin, noun, fish",
    "nit, nit, noun, insect",
    "ails, ail, verb, unwell",
    "mole, mole, noun, burrowing",
    "teaspoon, teaspoon, noun, small spoon",
    "moped, moped, noun, motorbike",
    "aits, ait, noun, island",
    "eau, eau, noun, water",
    "fie, fie, interjection, disapproval",
    "nae, nae, adverb, not"
  })
  void everydaySenseComesFirst(String word, String base, String partOfSpeech, String text) {
    Definition first = DEFINITIONS.of(word).get(0);

    assertThat(first.baseWord()).isEqualTo(base);
    assertThat(first.partOfSpeech()).isEqualTo(partOfSpeech);
    assertThat(first.text()).contains(text);
  }

  @Test
  void eachListedEverydaySenseComesFirst() {
    assertThat(Table.rowsOf("everyday-senses.txt"))
        .isNotEmpty()
        .allSatisfy(
            row -> assertThat(DEFINITIONS.of(row.get(0)).get(0).text()).contains(row.get(1)));
  }

  @Test
  void aBoardWordIsPlayableAndTakesNoSenseFromWordNet() {
    WordNet wordNet = new WordNet();
    assertThat(Table.rowsOf("board-words.txt"))
        .allMatch(row -> row.size() == 3)
        .flatMap(row -> List.of(row.get(0).split(" ")))
        .map(String.class::cast)
        .allMatch(English.dictionary()::contains)
        .noneMatch(Language.english()::isHidden)
        .allMatch(word -> wordNet.definitionsOf(word, 1).isEmpty());
  }

  @Test
  void fewWordsOnRolledBoardsLackADefinition() {
    Map<String, Long> boardsByWord =
        DiceSet.ENGLISH_1987
            .rolls(1)
            .limit(1000)
            .flatMap(
                board -> Challenge.of(GameMode.CLASSIC, board, Language.english()).words().stream())
            .collect(groupingBy(ScoredWord::word, counting()));
    long all = boardsByWord.values().stream().mapToLong(Long::longValue).sum();
    boardsByWord.keySet().removeIf(word -> !DEFINITIONS.of(word).isEmpty());
    long undefined = boardsByWord.values().stream().mapToLong(Long::longValue).sum();

    assertThat((double) undefined / all).isLessThan(0.15);
  }

  @Test
  void anInflectionOfTwoWordsLeadsToBoth() {
    assertThat(DEFINITIONS.of("leaves")).extracting(Definition::baseWord).contains("leaf", "leave");
  }

  @ParameterizedTest
  @CsvSource({"hoped, hop", "seed, see", "bed, be", "feed, fee", "pass, pas", "rates, rat"})
  void aLookalikeIsNotABase(String word, String lookalike) {
    assertThat(DEFINITIONS.of(word))
        .isNotEmpty()
        .extracting(Definition::baseWord)
        .doesNotContain(lookalike);
  }

  @ParameterizedTest
  @CsvSource({
    "frog, French",
    "dog, woman",
    "fairy, homosexual",
    "pansy, homosexual",
    "chink, Chinese",
    "pussy, genitals",
    "knocker, milk",
    "hump, sexual",
    "cracker, White",
    "taco, Mexican"
  })
  void offensiveSensesAreLeftOut(String word, String offensiveText) {
    assertThat(DEFINITIONS.of(word))
        .isNotEmpty()
        .noneMatch(sense -> sense.text().contains(offensiveText));
  }

  @ParameterizedTest
  @ValueSource(strings = {"washington", "nasa", "einstein"})
  void namesAndAcronymsHaveNoDefinition(String word) {
    assertThat(DEFINITIONS.of(word)).isEmpty();
  }

  @ParameterizedTest
  @NullAndEmptySource
  @ValueSource(strings = {" ", "zzzzzz", "aaaa", "ice cream", "1", "\0", "猫", "\uD83D", "c.t"})
  void oddInputHasNoDefinition(String word) {
    assertThat(DEFINITIONS.of(word)).isEmpty();
  }

  @Test
  void aHugeInputHasNoDefinition() {
    assertThat(DEFINITIONS.of("s".repeat(1_000_000))).isEmpty();
  }

  @Test
  void caseAndSurroundingSpaceAreIgnored() {
    assertThat(DEFINITIONS.of(" KiTTens\n")).isNotEmpty().isEqualTo(DEFINITIONS.of("kittens"));
  }

  @Test
  void sensesAreFewAndHaveNoExamples() {
    assertThat(DEFINITIONS.of("run")).hasSize(4).noneMatch(sense -> sense.text().contains("\""));
  }

  @Test
  void mostCommonWordsAreDefined() throws IOException {
    List<String> sample = commonWords(10);

    long defined = sample.stream().filter(word -> !DEFINITIONS.of(word).isEmpty()).count();

    assertThat(sample).hasSizeGreaterThan(3000);
    assertThat((double) defined / sample.size()).isGreaterThanOrEqualTo(0.95);
  }

  @Test
  void threadsThatShareAnUnloadedInstanceGetTheSameAnswers() throws IOException {
    List<String> sample = commonWords(200);
    Definitions shared = new Definitions();

    assertThat(sample.parallelStream().map(shared::of).toList())
        .isEqualTo(sample.stream().map(DEFINITIONS::of).toList());
  }

  private static List<String> commonWords(int stride) throws IOException {
    List<String> common =
        Files.readAllLines(Path.of("../../boggle-core/src/data/english.txt")).stream()
            .filter(line -> line.endsWith("*"))
            .map(line -> line.substring(0, line.length() - 1))
            .toList();
    return IntStream.range(0, common.size() / stride)
        .mapToObj(index -> common.get(index * stride))
        .toList();
  }
}
