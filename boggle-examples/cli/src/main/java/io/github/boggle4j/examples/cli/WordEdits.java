package io.github.boggle4j.examples.cli;

import io.github.boggle4j.language.Language;
import io.github.boggle4j.text.Folding;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that add words to a language or a list, and take words away. */
final class WordEdits {
  @Option(
      names = "--add-words",
      paramLabel = "FILE",
      description =
          "A list of words to accept as well. They count as common, and are shown as written.")
  private List<Path> addFiles = new ArrayList<>();

  @Option(names = "--remove-words", paramLabel = "FILE", description = "A list of words to refuse.")
  private List<Path> removeFiles = new ArrayList<>();

  /** The entries of both kinds of list, as written. */
  record Edits(List<String> added, List<String> removed) {
    boolean isEmpty() {
      return added.isEmpty() && removed.isEmpty();
    }

    Language applyTo(Language language) {
      return isEmpty()
          ? language
          : language.withWords(Frequencies.asShown(added, language.folding()), removed);
    }

    WordList applyTo(WordList list) {
      return isEmpty() ? list : list.plus(added).minus(removed);
    }
  }

  /** Reads the lists, and tells the user what was skipped. */
  Edits read(ListOptions lists, Folding folding, Console console) throws IOException {
    return new Edits(
        lists.readEntries(addFiles, folding, console),
        lists.readEntries(removeFiles, folding, console));
  }
}
