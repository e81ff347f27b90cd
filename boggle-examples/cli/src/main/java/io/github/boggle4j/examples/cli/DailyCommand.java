package io.github.boggle4j.examples.cli;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.puzzle.DailyPuzzle;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "daily", description = "Print a day's board, which is the same for everyone.")
final class DailyCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = "--date",
      paramLabel = "YYYY-MM-DD",
      description = "The day (default: today, where you are).")
  private @Nullable String date;

  @Option(
      names = "--mode",
      paramLabel = "ID",
      description = "classic (default), big, big-official or super-big.")
  private String mode = "classic";

  @Mixin private final LanguageOption language = new LanguageOption();

  DailyCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    DailyPuzzle daily = DailyPuzzle.of(day(), GameMode.byId(mode), language.language());
    console.println(daily.board().toString());
    return 0;
  }

  private LocalDate day() {
    try {
      return date == null ? LocalDate.now(ZoneId.systemDefault()) : LocalDate.parse(date);
    } catch (DateTimeParseException e) {
      throw new IllegalArgumentException(
          "--date takes a real day like 2027-01-31, not \"" + date + "\"", e);
    }
  }
}
