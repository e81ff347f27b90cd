package io.github.boggle4j.examples.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.examples.cli.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The host command in a JVM of its own, with a heap of 256 MB. */
final class ServerProcess implements AutoCloseable {
  final Process process;
  private final BufferedReader output;

  ServerProcess(String... options) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "host"));
    command.addAll(List.of(options));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // The JVM would announce these in the output.
    builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    process = builder.start();
    output = process.inputReader(UTF_8);
  }

  /** Waits for the first line, which gives the address. */
  int awaitPort() throws IOException {
    String line = String.valueOf(output.readLine());
    if (!line.startsWith("Play at ")) {
      throw new IOException("the server did not start: " + line);
    }
    return URI.create(line.substring("Play at ".length())).getPort();
  }

  /** Returns the lines that it writes from now on. */
  Stream<String> lines() {
    return output.lines();
  }

  @Override
  public void close() {
    process.destroy();
  }
}
