package io.github.boggle4j.internal.dice;

import static java.util.stream.Collectors.toSet;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.dice.DiceSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Tells whether a set of dice can show some faces at once, each on a die of its own. */
public final class DiceMatching<F> {
  private final int dice;
  private final Map<F, List<Integer>> diceByFace = new HashMap<>();

  /** Knows each face by a key, which faces that count as the same share. */
  public DiceMatching(DiceSet set, Function<Tile, F> key) {
    dice = set.dice().size();
    for (int die = 0; die < dice; die++) {
      for (F face : set.dice().get(die).faces().stream().map(key).collect(toSet())) {
        diceByFace.computeIfAbsent(face, unused -> new ArrayList<>()).add(die);
      }
    }
  }

  public boolean has(F face) {
    return diceByFace.containsKey(face);
  }

  /** Returns faces for which there are too few dice, or none. It matches by augmenting paths. */
  public Set<F> shortOf(List<F> faces) {
    int[] faceOfDie = new int[dice];
    Arrays.fill(faceOfDie, -1);
    for (int face = 0; face < faces.size(); face++) {
      Set<F> tried = new HashSet<>();
      if (!assign(faces, face, faceOfDie, tried)) {
        return tried;
      }
    }
    return Set.of();
  }

  /**
   * Finds a die for a face, reassigning others if needed. Equal faces have the same candidate dice,
   * so each is tried once, which also bounds the depth.
   */
  private boolean assign(List<F> faces, int face, int[] faceOfDie, Set<F> tried) {
    if (!tried.add(faces.get(face))) {
      return false;
    }
    List<Integer> candidates = diceByFace.getOrDefault(faces.get(face), List.of());
    for (int die : candidates) {
      if (faceOfDie[die] < 0) {
        faceOfDie[die] = face;
        return true;
      }
    }
    for (int die : candidates) {
      if (assign(faces, faceOfDie[die], faceOfDie, tried)) {
        faceOfDie[die] = face;
        return true;
      }
    }
    return false;
  }
}
