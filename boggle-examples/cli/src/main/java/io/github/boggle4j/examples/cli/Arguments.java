package io.github.boggle4j.examples.cli;

import io.github.boggle4j.board.Notation;
import io.github.boggle4j.dice.DiceSet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the values that several commands take. */
final class Arguments {
  private Arguments() {}

  /** Returns whether a value names a file: it is none of the ids, and exists or looks like one. */
  static boolean isFile(String idOrFile, List<String> ids) {
    return !ids.contains(idOrFile)
        && (Files.exists(Path.of(idOrFile))
            || idOrFile.contains(".")
            || idOrFile.contains(File.separator));
  }

  /** Returns a standard dice set, or else the dice in the file of that name. */
  static DiceSet dice(String idOrFile, Notation notation) throws IOException {
    if (!isFile(idOrFile, DiceSet.standardSets().stream().map(DiceSet::id).toList())) {
      return DiceSet.byId(idOrFile);
    }
    try (TextFile text = TextFile.open(Path.of(idOrFile), notation.encoding())) {
      return DiceSet.read(text.bytes(), text.name(), notation.withEncoding(text.encoding()));
    }
  }

  /** Reads two numbers, as in {@code 100-150} or {@code 4x4}. */
  static int[] pair(String option, String value, String separator, String example) {
    Matcher pair = Pattern.compile("(\\d{1,9})" + separator + "(\\d{1,9})").matcher(value.strip());
    if (!pair.matches()) {
      throw new IllegalArgumentException(
          option + " takes a value like " + example + ", not \"" + value + "\"");
    }
    return new int[] {Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))};
  }

  /**
   * Returns the argument, or throws if it has U+FFFD. Under an ASCII locale, the JVM puts that in
   * place of each non-ASCII letter.
   */
  static String text(String argument) {
    if (argument.indexOf('\uFFFD') >= 0) {
      throw new IllegalArgumentException(
          "an argument has letters that this locale cannot pass on; set LANG=C.UTF-8, or use a file");
    }
    return argument;
  }
}
