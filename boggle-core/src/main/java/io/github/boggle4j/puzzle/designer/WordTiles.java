package io.github.boggle4j.puzzle.designer;

import static java.util.stream.Collectors.toList;

import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.letters.Letters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Cuts the given words into tiles, and refuses them if they plainly cannot fit. */
final class WordTiles {
  private WordTiles() {}

  /** Returns each word as the numbers of its tiles. */
  static List<int[]> of(Request request, Draft draft) {
    Set<String> words = request.words.keySet();
    int cells = draft.tiles.length;
    // One plain Q serves every word that has a Q, so Qu is used only if all of them allow it.
    boolean joinsQu =
        !request.language.notation().hasPlainQ()
            && words.stream().noneMatch(word -> word.replace("qu", "").contains("q"))
            && !(request.exactCover && words.stream().mapToInt(Letters::count).sum() == cells);
    List<int[]> cut = words.stream().map(word -> cut(word, joinsQu, draft)).collect(toList());
    int needed =
        request.exactCover
            ? cut.stream().mapToInt(word -> word.length).sum()
            : leastTiles(cut, draft);
    if (needed > cells || (request.exactCover && needed < cells)) {
      throw new IllegalArgumentException(
          "these words "
              + (request.exactCover ? "cover " : "need ")
              + Letters.plural(needed, "tile")
              + ", and the board has "
              + cells);
    }
    if (request.exactCover) {
      refuseNested(request.words);
    }
    return cut;
  }

  private static int[] cut(String word, boolean joinsQu, Draft draft) {
    List<Tile> tiles = new ArrayList<>();
    for (int start = 0, end; start < word.length(); start = end) {
      end = Letters.end(word, joinsQu && word.startsWith("qu", start) ? start + 1 : start);
      tiles.add(Tile.of(word.substring(start, end)));
    }
    return tiles.stream().mapToInt(draft::number).toArray();
  }

  /** A tile is needed as often as one word has it, and often enough to touch all that it must. */
  private static int leastTiles(List<int[]> words, Draft draft) {
    Map<Integer, Integer> copies = new HashMap<>();
    Map<Integer, Set<Integer>> beside = new HashMap<>();
    for (int[] word : words) {
      Map<Integer, Integer> counts = new HashMap<>();
      for (int i = 0; i < word.length; i++) {
        copies.merge(word[i], counts.merge(word[i], 1, Integer::sum), Math::max);
        Set<Integer> others = beside.computeIfAbsent(word[i], tile -> new HashSet<>());
        others.add(word[i > 0 ? i - 1 : Math.min(1, word.length - 1)]);
        others.add(word[i + 1 < word.length ? i + 1 : Math.max(0, i - 1)]);
        others.remove(word[i]);
      }
    }
    int degree =
        Math.max(1, Arrays.stream(draft.neighbours).mapToInt(list -> list.length).max().orElse(0));
    beside.forEach(
        (tile, others) -> copies.merge(tile, (others.size() + degree - 1) / degree, Math::max));
    return copies.values().stream().mapToInt(Integer::intValue).sum();
  }

  private static void refuseNested(Map<String, String> words) {
    words.forEach(
        (inner, innerSpelling) ->
            words.forEach(
                (outer, outerSpelling) -> {
                  if (!inner.equals(outer) && within(List.of(outer)).test(inner)) {
                    throw new IllegalArgumentException(
                        Letters.quote(innerSpelling)
                            + " lies within "
                            + Letters.quote(outerSpelling)
                            + ", so it would be on two sets of tiles");
                  }
                }));
  }

  /** Returns a test for the texts that some words' tiles always show, forwards or backwards. */
  static Predicate<String> within(Collection<String> words) {
    String forwards = String.join(" ", words);
    StringBuilder backwards = new StringBuilder();
    for (int start = 0; start < forwards.length(); start = Letters.end(forwards, start)) {
      backwards.insert(0, forwards.substring(start, Letters.end(forwards, start)));
    }
    return (forwards + " " + backwards)::contains;
  }
}
