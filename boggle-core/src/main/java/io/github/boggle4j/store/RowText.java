package io.github.boggle4j.store;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stored text: tab-separated rows between a header, {@code boggle4j KIND VERSION}, and a last line,
 * {@code end}, whose absence shows that the text was cut.
 *
 * @param format the format that was asked for
 * @param version the format's version, or 0 if the header is missing
 * @param rows the rows that are whole
 * @param complete whether the text has its header and its end
 */
record RowText(Format format, int version, List<List<String>> rows, boolean complete) {
  private static final String END = "end";
  private static final Pattern HEADER =
      Pattern.compile("boggle4j (best-scores|round|match) +([1-9][0-9]*)");
  private static final Pattern ESCAPE = Pattern.compile("\\\\u[0-9a-f]{4}");

  /** What is escaped. Editors trim trailing spaces, and a lone surrogate has no UTF-8 form. */
  private static final Pattern UNSAFE = Pattern.compile("[\\\\\\p{Cc}\\p{Cs}]|\\p{Z}\\z");

  /** A kind of stored text, and the newest version of it that this release knows. */
  record Format(String kind, int newestVersion) {}

  /**
   * Splits a text into rows.
   *
   * @throws ParseException if it is of another kind or a newer version, and so not damaged
   */
  static RowText parse(String text, Format format) {
    List<String> lines = lines(text);
    Matcher header = HEADER.matcher(lines.isEmpty() ? "" : lines.get(0).trim());
    if (!header.matches()) {
      return new RowText(format, 0, List.of(), false);
    }
    if (!header.group(1).equals(format.kind())) {
      throw refusal("holds something else, " + Letters.quote(header.group()));
    }
    String version = header.group(2);
    if (version.length() > 2 || Integer.parseInt(version) > format.newestVersion()) {
      throw refusal("has format version " + version + ", from a newer release");
    }
    boolean complete = lines.get(lines.size() - 1).trim().equals(END);
    // Only its line end shows that a last row is whole: 77 may be what is left of 770.
    boolean lastIsRow = !complete && (text.endsWith("\n") || text.endsWith("\r"));
    List<List<String>> rows = new ArrayList<>();
    for (int line = 1; line < lines.size() - (lastIsRow ? 0 : 1); line++) {
      rows.add(
          Arrays.stream(lines.get(line).split("\t", -1)).map(RowText::unescape).collect(toList()));
    }
    return new RowText(format, Integer.parseInt(version), rows, complete);
  }

  private static ParseException refusal(String reason) {
    return new ParseException("the text " + reason, 1, 1);
  }

  /** Splits into lines, ignoring a byte order mark, blank lines and the kind of line end. */
  private static List<String> lines(String text) {
    return Arrays.stream(text.replaceFirst("^\uFEFF", "").split("[\r\n]"))
        .filter(line -> !line.trim().isEmpty())
        .collect(toList());
  }

  /** Writes the newest version of a format. */
  static String write(Format format, List<List<String>> rows) {
    String header = "boggle4j " + format.kind() + " " + format.newestVersion() + "\n";
    return rows.stream()
        .map(row -> row.stream().map(RowText::escape).collect(joining("\t", "", "\n")))
        .collect(joining("", header, END + "\n"));
  }

  private static String escape(String field) {
    return replace(
        UNSAFE, field, found -> String.format(Locale.ROOT, "\\u%04x", (int) found.charAt(0)));
  }

  private static String unescape(String field) {
    return replace(
        ESCAPE, field, found -> String.valueOf((char) Integer.parseInt(found.substring(2), 16)));
  }

  /** What {@code Matcher.replaceAll} does with a function, which Android has only from API 34. */
  private static String replace(Pattern pattern, String text, UnaryOperator<String> replacement) {
    StringBuilder replaced = new StringBuilder();
    int copied = 0;
    for (Matcher match = pattern.matcher(text); match.find(); copied = match.end()) {
      replaced.append(text, copied, match.start()).append(replacement.apply(match.group()));
    }
    return replaced.append(text, copied, text.length()).toString();
  }
}
