package io.github.boggle4j.examples.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The samples of what the pages have stored. */
final class PageSamples {
  private PageSamples() {}

  /** Reads a sample of the web module's, and leaves a copy for StoredSamplesTest. */
  static String read(String webModule, String name) throws IOException {
    String text = Files.readString(Path.of(webModule, "src/test/stored", name));
    Files.writeString(Files.createDirectories(Path.of("target/samples-read")).resolve(name), text);
    return text;
  }
}
