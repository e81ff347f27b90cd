package io.github.boggle4j.bench;

import java.io.IOException;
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
      System.exit(
          TargetCheck.run(new OptionsBuilder().build(), TargetCheck.TARGET_MILLIS, System.out));
    }
  }
}
