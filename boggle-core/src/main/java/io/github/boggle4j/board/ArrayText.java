package io.github.boggle4j.board;

import io.github.boggle4j.internal.notation.TextLine;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rewrites an array as programs print it, such as {@code [["c","a"],["t","s"]]}, as plain rows. */
final class ArrayText {
  /** Matches the start of an array, but not a bracketed tile such as {@code [Qu]}. */
  private static final Pattern START =
      Pattern.compile("[\\t\\p{Zs}\uFEFF]*+[\\[{]([\\t\\p{Zs}]*+([\\[{\"'].*)?|[\\p{L}#.?]++,.*)");

  /** Matches a quoted tile that needs brackets: "[Ing]", "A/E", "Un-" or "-Ing", and its value. */
  private static final Pattern BRACKETED =
      Pattern.compile(
          "[\"']\\[?((?<=\\[)[\\p{L}\\p{M}/-]++|[\\p{L}\\p{M}]*+[/-][\\p{L}\\p{M}/]*+)\\]?([\\w()]*+)[\"']");

  private ArrayText() {}

  /** Returns an array as one line of rows split by slashes, and any other lines as they are. */
  static List<TextLine> flatten(List<TextLine> lines) {
    String first = lines.get(0).text();
    if ((!first.contains("[") && !first.contains("{")) || !START.matcher(first).matches()) {
      return lines;
    }
    String joined = lines.stream().map(TextLine::text).collect(Collectors.joining(" "));
    // A tile's own brackets wait as angle brackets, while the array's are taken away.
    String rows =
        BRACKETED
            .matcher(joined)
            .replaceAll("\u27E8$1\u27E9$2")
            .replaceAll("\"\"|''", "# ")
            .replaceAll("[\\]}](?=[\\t\\p{Zs},]*+[\\[{\\]}])", "/")
            .replaceAll("[\\[\\]{}',\t]", " ")
            .replace('\u27E8', '[')
            .replace('\u27E9', ']');
    return List.of(new TextLine(lines.get(0).number(), rows));
  }
}
