package io.github.boggle4j.examples.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "play")
final class PlayCommand implements Callable<Integer> {
  private final Console console;

  PlayCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    console.tell("play is not available yet");
    return Main.BAD_INPUT;
  }
}
