package io.github.boggle4j.examples.cli;

import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.definitions.Definitions;
import io.github.boggle4j.examples.server.GameServer;
import io.github.boggle4j.examples.server.HostSettings;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.time.Ticker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "host", description = "Serve a game that friends join from their browsers.")
final class HostCommand implements Callable<Integer> {
  private static final int MAX_PORT = 65_535;

  private final Console console;

  @Option(names = "--lan", description = "Let other devices on the local network join.")
  private boolean lan;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port to listen on, or 0 for any that is free (default: 7070).")
  private int port = 7070;

  @Mixin private WordOptions words = new WordOptions();

  HostCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (port < 0 || port > MAX_PORT) {
      throw new IllegalArgumentException("--port takes 0 to " + MAX_PORT + ", not " + port);
    }
    Dealer dealer = words.dealer(null, console);
    Definitions definitions = new Definitions();
    GameServer server =
        start(
            new HostSettings(
                lan,
                port,
                dealer,
                words::adjust,
                variant(),
                word -> words.isEnglish() ? definitions.of(word) : List.of(),
                Ticker.system()));
    console.println("Play at http://localhost:" + server.port());
    for (String url : server.lanUrls()) {
      console.println("On your network: " + url);
    }
    console.flush();
    if (!lan) {
      console.tell("only this computer can join; --lan lets others in");
    } else if (server.lanUrls().isEmpty()) {
      console.tell("this computer seems to be on no network");
    }
    console.tell("Ctrl+C stops the server and ends its games");
    return 0;
  }

  /** Names the words and any minimum length, which both change what a player can score. */
  private String variant() {
    // adjust throws if the lengths contradict a mode, so this fails at startup, not in a game.
    Stream<String> minimum =
        GameMode.standardModes().stream()
            .filter(mode -> words.adjust(mode).minLength() != mode.minLength())
            .map(mode -> "min-" + words.adjust(mode).minLength());
    return Stream.concat(Stream.of(words.ownFolder(Path.of("")).toString()), minimum)
        .filter(part -> !part.isEmpty())
        .distinct()
        .collect(Collectors.joining("."));
  }

  private static GameServer start(HostSettings settings) throws IOException {
    try {
      return GameServer.start(settings);
    } catch (IOException e) {
      throw new IOException(e.getMessage() + "; --port picks another", e);
    }
  }
}
