package io.github.boggle4j.internal.scoring;

import io.github.boggle4j.score.Scorer;

/** A scorer with a bonus that premiums do not multiply. Its {@code toString} is a stored format. */
public record LengthBonus(Scorer base, LengthTable bonus) implements Scorer {
  static final String SIGN = "+length:";

  @Override
  public int points(String word) {
    return Math.addExact(base.points(word), bonus.points(word));
  }

  @Override
  public String toString() {
    return base + SIGN + bonus.entries();
  }
}
