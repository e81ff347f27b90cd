package io.github.boggle4j.examples.definitions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Our own definitions: of words that WordNet lacks, or has only obscure senses of, such as "at".
 */
final class Glossary {
  private final Map<String, List<Definition>> definitionsByWord = new HashMap<>();

  Glossary() {
    add("glossary.txt");
    add("board-words.txt");
  }

  private void add(String resource) {
    for (List<String> row : Table.rowsOf(resource)) {
      List<String> forms = List.of(row.get(0).split(" ", -1));
      Definition definition = new Definition(forms.get(0), row.get(1), row.get(2));
      for (String form : forms) {
        definitionsByWord.computeIfAbsent(form, unused -> new ArrayList<>()).add(definition);
      }
    }
  }

  List<Definition> definitionsOf(String word) {
    return List.copyOf(definitionsByWord.getOrDefault(word, List.of()));
  }
}
