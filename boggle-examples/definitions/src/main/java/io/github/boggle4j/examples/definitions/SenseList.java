package io.github.boggle4j.examples.definitions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A model-labelled list of WordNet senses. A row names some words, and a phrase of the gloss. */
final class SenseList {
  private final Map<String, List<String>> phrasesByWord = new HashMap<>();

  SenseList(String resource) {
    for (List<String> row : Table.rowsOf(resource)) {
      for (String word : row.get(0).split(" ", -1)) {
        phrasesByWord.computeIfAbsent(word, unused -> new ArrayList<>()).add(row.get(1));
      }
    }
  }

  boolean contains(String word, String gloss) {
    return phrasesByWord.getOrDefault(word, List.of()).stream().anyMatch(gloss::contains);
  }
}
