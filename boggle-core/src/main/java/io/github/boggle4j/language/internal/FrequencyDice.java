package io.github.boggle4j.language.internal;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.dice.Die;
import io.github.boggle4j.internal.grid.BoardSize;
import io.github.boggle4j.internal.pack.Vowels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Makes six-sided dice from {@link LetterWeights}. A pack gives the same dice in every release, so
 * nothing here may change.
 *
 * <p>Each letter gets faces in proportion to its weight. Vowels share dice, so that no roll has too
 * few or too many of them, and the rarest consonants share dice, so that few come up at once.
 */
final class FrequencyDice {
  private static final int FACES = 6;

  /** A letter gets a face if it has at least 1/RAREST_SHARE of the weight, and there is room. */
  private static final int RAREST_SHARE = 1000;

  private static final int DICE_PER_RARE_DIE = 12;

  private FrequencyDice() {}

  static DiceSet make(Map<String, Long> weights, boolean plainQ, int rows, int columns) {
    BoardSize.check(rows, columns);
    int count = rows * columns;
    List<Tile> vowels = new ArrayList<>();
    List<Tile> others = new ArrayList<>();
    int[] shares = shareOut(new ArrayList<>(weights.values()), FACES * count);
    int next = 0;
    for (String letter : weights.keySet()) {
      Tile tile = Tile.of(letter.equals("q") && !plainQ ? "qu" : letter);
      (Vowels.begin(tile) ? vowels : others).addAll(Collections.nCopies(shares[next++], tile));
    }
    int vowelFaces = vowels.size() / FACES * FACES;
    others.addAll(0, vowels.subList(vowelFaces, vowels.size()));
    int firstRare = Math.max(0, others.size() - count / DICE_PER_RARE_DIE * FACES);
    List<Die> dice = new ArrayList<>();
    deal(vowels.subList(0, vowelFaces), dice);
    deal(others.subList(0, firstRare), dice);
    deal(others.subList(firstRare, others.size()), dice);
    return DiceSet.of(rows, columns, dice);
  }

  /** Divides {@code faces} among the letters by their weights, which are in descending order. */
  private static int[] shareOut(List<Long> weights, int faces) {
    int[] shares = new int[weights.size()];
    long total = weights.stream().mapToLong(Long::longValue).sum();
    int left = faces;
    for (int i = 0; i < Math.min(shares.length, faces / 2); i++) {
      if (weights.get(i) * RAREST_SHARE >= total) {
        shares[i]++;
        left--;
      }
    }
    for (; left > 0; left--) {
      shares[neediest(weights, shares)]++;
    }
    return shares;
  }

  /** Chooses by Sainte-Laguë's rule, which favours neither large weights nor small ones. */
  private static int neediest(List<Long> weights, int[] shares) {
    int neediest = 0;
    double most = 0;
    for (int i = 0; i < shares.length; i++) {
      double need = weights.get(i) / (2.0 * shares[i] + 1);
      if (need > most) {
        neediest = i;
        most = need;
      }
    }
    return neediest;
  }

  /** Deals faces round like cards, so that a letter's faces land on different dice. */
  private static void deal(List<Tile> faces, List<Die> dice) {
    int count = faces.size() / FACES;
    for (int die = 0; die < count; die++) {
      List<Tile> dealt = new ArrayList<>();
      for (int face = die; face < faces.size(); face += count) {
        dealt.add(faces.get(face));
      }
      dice.add(new Die(dealt));
    }
  }
}
