package io.github.boggle4j.examples.cli;

import io.github.boggle4j.examples.definitions.Definition;
import io.github.boggle4j.examples.definitions.Definitions;
import io.github.boggle4j.words.English;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "define", description = "Print an English word's meanings, from WordNet.")
final class DefineCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "WORD", description = "In any case or inflection.")
  private String word = "";

  DefineCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<Definition> definitions = new Definitions().of(English.dictionary().folding().fold(word));
    if (definitions.isEmpty()) {
      console.println("There is no definition of \"" + word + "\".");
    }
    for (Definition definition : definitions) {
      console.println(
          definition.baseWord() + " (" + definition.partOfSpeech() + "): " + definition.text());
    }
    return 0;
  }
}
