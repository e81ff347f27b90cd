package io.github.boggle4j.examples.server;

import java.io.File;
import java.util.stream.Stream;

/** Finds a browser or its driver. Selenium would otherwise download one. */
final class Programs {
  private Programs() {}

  /**
   * Returns the program that a property such as boggle.chromium names, or else the one on the path.
   */
  static File find(String property, String usualName) {
    String name = System.getProperty("boggle." + property, usualName);
    return Stream.concat(
            Stream.of(new File(name)),
            Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name)))
        .filter(file -> file.isFile() && file.canExecute())
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException("install " + name + ", or give -Dboggle." + property));
  }
}
