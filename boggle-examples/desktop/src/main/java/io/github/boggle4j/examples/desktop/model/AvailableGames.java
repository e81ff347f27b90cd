package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * The sizes and languages that the player can choose from, and the dealer of their boards.
 *
 * @param sizes the standard modes, under any house rules of the command line
 * @param languages the ids to choose from; just the dealer's own for a pack or a word list
 */
public record AvailableGames(Dealer dealer, List<GameMode> sizes, List<String> languages) {
  /** Returns {@code wanted} with each unavailable choice replaced by a default. */
  Choices nearest(Choices wanted) {
    Choices choices =
        wanted
            .withSize(size(wanted).name())
            .withLanguage(
                languages.contains(wanted.language()) ? wanted.language() : languages.get(0));
    return knowsCommonWords()
        ? choices
        : choices.withLevel(Level.PLAIN).with(OptionalRule.COMMON_WORDS, false);
  }

  /**
   * Returns whether common words are marked. A plain word list has no such marks, so it has no
   * levels and no common-words rule.
   */
  public boolean knowsCommonWords() {
    return dealer.hasLevels();
  }

  public GameMode size(Choices choices) {
    return sizes.stream()
        .filter(size -> size.name().equals(choices.size()))
        .findFirst()
        .orElse(sizes.get(0));
  }

  Deal roll(Choices choices) {
    long seed = ThreadLocalRandom.current().nextLong();
    return dealer.forLanguage(choices.language()).roll(mode(choices), choices.level(), seed);
  }

  Deal daily(Choices choices) {
    return dealer.forLanguage(choices.language()).daily(mode(choices));
  }

  private GameMode mode(Choices choices) {
    return choices.applyTo(size(choices));
  }

  /** Returns the rules of every game that can be chosen, with a language's dice and without. */
  List<GameMode> modes(Language language) {
    List<GameMode> dealt =
        sizes.stream()
            .flatMap(size -> Stream.of(size, size.withDiceOf(language)))
            .distinct()
            .toList();
    Stream<Choices> all =
        Stream.concat(
            Stream.of(Clock.values()).map(Choices.USUAL::withClock),
            Choices.SECONDS.stream().map(each -> Choices.USUAL.withLengths(each, Choices.BY_SIZE)));
    all = vary(all, Choices.MIN_LENGTHS, (each, least) -> each.withLengths(each.seconds(), least));
    for (OptionalRule rule : OptionalRule.values()) {
      all = vary(all, List.of(false, true), (each, on) -> each.with(rule, on));
    }
    return all.flatMap(choices -> dealt.stream().map(choices::applyTo)).distinct().toList();
  }

  private static <T> Stream<Choices> vary(
      Stream<Choices> all, List<T> values, BiFunction<Choices, T, Choices> change) {
    return all.flatMap(choices -> values.stream().map(value -> change.apply(choices, value)));
  }
}
