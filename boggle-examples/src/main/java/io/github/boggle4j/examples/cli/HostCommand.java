package io.github.boggle4j.examples.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "host")
final class HostCommand implements Callable<Integer> {
  private final Console console;

  HostCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    console.tell("host is not available yet");
    return Main.BAD_INPUT;
  }
}
