package io.github.boggle4j.internal.scoring;

import io.github.boggle4j.score.Scorer;

/**
 * A scorer with a bonus that premiums do not multiply. Its {@code toString} is a stored format.
 *
 * @param bonus a {@link LengthTable} or {@link ThemeWords}
 */
public record WithBonus(Scorer base, Scorer bonus) implements Scorer {
  @Override
  public int points(String word) {
    return Math.addExact(base.points(word), bonus.points(word));
  }

  @Override
  public String toString() {
    return base + "+" + (bonus instanceof LengthTable table ? "length:" + table.entries() : bonus);
  }
}
