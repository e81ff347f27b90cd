package io.github.boggle4j.examples.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A browser's process, with a profile that lasts as long as it does. */
final class BrowserProcess implements AutoCloseable {
  final Path profile = Files.createTempDirectory("boggle-browser");
  private Process process;

  BrowserProcess() throws IOException {}

  /** Starts it, and returns the first group of the line in which it says where it listens. */
  String start(List<String> command, Pattern listening) throws Exception {
    Path log = profile.resolve("output.log");
    ProcessBuilder builder = new ProcessBuilder(command);
    // It is killed, and so leaves its temporary files behind.
    builder.environment().put("TMPDIR", profile.toString());
    builder.environment().put("HOME", profile.toString());
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Patience.until(() -> !process.isAlive() || listening.matcher(Files.readString(log)).find());
    Matcher line = listening.matcher(Files.readString(log));
    if (!line.find()) {
      throw new IOException(command.get(0) + " did not start: " + Files.readString(log));
    }
    return line.group(1);
  }

  @Override
  public void close() throws IOException {
    if (process != null) {
      Stream.concat(process.descendants(), Stream.of(process.toHandle()))
          .toList()
          .forEach(ProcessHandle::destroyForcibly);
      process.onExit().join();
    }
    try (Stream<Path> files = Files.walk(profile)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    }
  }
}
