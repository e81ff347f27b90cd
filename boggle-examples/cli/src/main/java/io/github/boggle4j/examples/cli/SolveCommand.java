package io.github.boggle4j.examples.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Notation;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.words.Solution;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "solve", description = "Print a board as read, its words and the total.")
final class SolveCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON
  }

  private final Console console;

  @Parameters(
      paramLabel = "BOARD",
      description = "As in perslatgsineters, dnis/etal/srep or \"Th E R / Qu # A\".")
  private List<String> text = new ArrayList<>();

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "Read the board from a file; - is standard input.")
  private @Nullable Path file;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (default), or json with each word's points and path.")
  private Format format = Format.TEXT;

  @Mixin private final SearchOptions options = new SearchOptions();

  SolveCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    Notation notation = options.words.notation(console);
    Board board = options.rules.adjust(board(notation));
    Solution solution = options.solver(console).solve(board);
    options.words.warnOfAccents(board, console);
    switch (format) {
      case TEXT -> printText(notation.format(board), solution);
      case JSON -> console.println(json(notation.format(board), solution));
    }
    return 0;
  }

  private Board board(Notation notation) throws IOException {
    if (text.isEmpty() == (file == null)) {
      throw new IllegalArgumentException(
          "give one board, or --file; for example: solve perslatgsineters");
    }
    if (file == null) {
      if (text.get(0).contains(".") && new File(text.get(0)).isFile()) {
        throw new IllegalArgumentException(text.get(0) + " is a file, not a board; use --file");
      }
      return notation.parse(Arguments.text(String.join(" ", text)));
    }
    try (TextFile input = TextFile.open(file, notation.encoding(), console)) {
      return notation.withEncoding(input.encoding()).read(input.bytes(), input.name());
    }
  }

  private void printText(String board, Solution solution) throws IOException {
    console.println(board);
    for (String word : solution.words()) {
      console.println(word);
    }
    console.println(solution.toString());
  }

  private static String json(String board, Solution solution) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeStringField("board", board);
      json.writeNumberField("score", solution.score());
      json.writeArrayFieldStart("words");
      for (String word : solution.words()) {
        json.writeStartObject();
        json.writeStringField("word", word);
        json.writeNumberField("points", solution.points(word));
        json.writeArrayFieldStart("path");
        TilePath path = solution.path(word);
        for (Cell cell : path) {
          json.writeArray(new int[] {cell.row(), cell.column()}, 0, 2);
        }
        json.writeEndArray();
        if (solution.board().hasSpecialTiles()) {
          json.writeFieldName("readings");
          json.writeArray(path.readings().toArray(String[]::new), 0, path.size());
        }
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    return text.toString();
  }
}
