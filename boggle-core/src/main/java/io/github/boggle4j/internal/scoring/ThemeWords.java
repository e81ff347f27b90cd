package io.github.boggle4j.internal.scoring;

import static java.util.stream.Collectors.joining;

import io.github.boggle4j.internal.letters.GivenWords;
import io.github.boggle4j.score.Scorer;
import io.github.boggle4j.text.Folding;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Stream;

/** Gives the same points to each of some folded words. Its {@code toString} is a stored format. */
public record ThemeWords(Set<String> words, int each) implements Scorer {
  public static ThemeWords of(Collection<String> words, int each, Folding folding) {
    return new ThemeWords(GivenWords.byFolded(words, folding).keySet(), each);
  }

  @Override
  public int points(String word) {
    return words.contains(word) ? each : 0;
  }

  @Override
  public String toString() {
    return Stream.concat(Stream.of("words:" + each), words.stream().sorted()).collect(joining(","));
  }
}
