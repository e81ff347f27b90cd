package io.github.boggle4j.internal.scoring;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.PathValidator;
import io.github.boggle4j.board.Premium;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.text.Folding;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;

/** A scorer at work on one board, whose premiums it applies. */
public record BoardScorer(Scorer scorer, Board board, Folding folding) {
  /** Returns the points of a word, and asks for its path only if that can matter. */
  public int points(String word, Supplier<TilePath> path) {
    return board.hasPremiums() ? points(word, path.get()) : scorer.points(word);
  }

  /** Returns the path on which a word is worth most, or the first of those. */
  public Optional<TilePath> bestPath(String word, PathValidator validator) {
    return validator.findPaths(word, board.hasPremiums() ? Integer.MAX_VALUE : 1).stream()
        .max(Comparator.comparingInt(path -> points(word, path)));
  }

  /** Returns the points of a word along a path. */
  public int points(String word, TilePath path) {
    return points(scorer, word, path);
  }

  private int points(Scorer part, String word, TilePath path) {
    if (part instanceof LengthBonus sum) {
      return Math.addExact(points(sum.base(), word, path), sum.bonus().points(word));
    }
    long points = part.points(word);
    int wordFactor = 1;
    for (Cell cell : path) {
      Premium premium = board.premium(cell).orElse(null);
      if (premium != null) {
        wordFactor = Math.multiplyExact(wordFactor, premium.wordMultiplier());
        if (part instanceof LetterValues values) {
          points +=
              (premium.letterMultiplier() - 1)
                  * values.sum(folding.fold(board.tile(cell).letters()));
        }
      }
    }
    return Math.multiplyExact(Math.toIntExact(points), wordFactor);
  }
}
