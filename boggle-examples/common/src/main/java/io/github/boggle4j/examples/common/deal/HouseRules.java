package io.github.boggle4j.examples.common.deal;

import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.language.Language;
import java.util.function.UnaryOperator;

/**
 * What the command line changes in every game, whichever language is chosen.
 *
 * @param language adds and removes words, and puts in the dice that were asked for
 * @param challenge sets any cap on length
 */
public record HouseRules(UnaryOperator<Language> language, UnaryOperator<Challenge> challenge) {
  /** Changes nothing. */
  public static final HouseRules NONE = new HouseRules(same -> same, same -> same);
}
