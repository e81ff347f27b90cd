package io.github.boggle4j.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** The entry point of {@code benchmarks.jar}: the target check, or with arguments, ordinary JMH. */
public final class Main {
  private Main() {}

  /** Exits with 1 if a target is missed. */
  public static void main(String[] args) throws IOException, RunnerException {
    if (args.length > 0) {
      org.openjdk.jmh.Main.main(args);
    } else {
      Path log = Files.createTempFile("boggle-benchmarks-", ".log");
      System.out.println("This takes about three minutes. JMH's log: " + log);
      int status;
      try (PrintStream jmh = new PrintStream(log.toFile(), UTF_8)) {
        status =
            TargetCheck.run(
                new OptionsBuilder().build(), TargetCheck.TARGET_MILLIS, System.out, jmh);
      }
      System.exit(status);
    }
  }
}
