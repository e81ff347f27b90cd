package io.github.boggle4j.store;

import io.github.boggle4j.text.ParseException;
import io.github.boggle4j.text.internal.Letters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stored text: tab-separated rows between a header, {@code boggle4j KIND VERSION}, and a last line,
 * {@code end}, whose absence shows that the text was cut.
 *
 * @param version the format's version, or 0 if the header is missing
 * @param rows the rows that are whole
 * @param complete whether the text has its header and its end
 */
record RowText(int version, List<List<String>> rows, boolean complete) {
  private static final String END = "end";
  private static final Pattern HEADER =
      Pattern.compile("boggle4j (best-scores|round|match) +([1-9][0-9]*)");
  private static final Pattern ESCAPE = Pattern.compile("\\\\u([0-9a-f]{4})");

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
      return new RowText(0, List.of(), false);
    }
    if (!header.group(1).equals(format.kind())) {
      throw new ParseException("holds something else, " + Letters.quote(header.group()), 1, 1);
    }
    String version = header.group(2);
    if (version.length() > 2 || Integer.parseInt(version) > format.newestVersion()) {
      throw new ParseException("has format version " + version + ", from a newer release", 1, 1);
    }
    boolean complete = lines.get(lines.size() - 1).trim().equals(END);
    // Only its line end shows that a last row is whole: 77 may be what is left of 770.
    boolean lastIsRow = !complete && (text.endsWith("\n") || text.endsWith("\r"));
    List<List<String>> rows = new ArrayList<>();
    for (int line = 1; line < lines.size() - (lastIsRow ? 0 : 1); line++) {
      List<String> row = split(lines.get(line), '\t');
      if (lines.get(line).indexOf('\\') >= 0) {
        row.replaceAll(RowText::unescape);
      }
      rows.add(row);
    }
    return new RowText(Integer.parseInt(version), rows, complete);
  }

  /** An editor may have added a byte order mark or blank lines, or changed the line ends. */
  private static List<String> lines(String text) {
    String plain = text.substring(text.startsWith("\uFEFF") ? 1 : 0).replace('\r', '\n');
    List<String> lines = split(plain, '\n');
    lines.removeIf(line -> line.trim().isEmpty());
    return lines;
  }

  private static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end; (end = text.indexOf(separator, start)) >= 0; start = end + 1) {
      parts.add(text.substring(start, end));
    }
    parts.add(text.substring(start));
    return parts;
  }

  static String write(Format format, int version, List<List<String>> rows) {
    StringBuilder text = new StringBuilder("boggle4j " + format.kind() + " " + version);
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        escape(row.get(i), i == row.size() - 1, text.append(i == 0 ? '\n' : '\t'));
      }
    }
    return text.append('\n').append(END).append('\n').toString();
  }

  private static void escape(String field, boolean endsLine, StringBuilder text) {
    int plain = 0;
    while (plain < field.length() - 1 && isPrintableAscii(field.charAt(plain))) {
      plain++;
    }
    text.append(field, 0, plain);
    for (int at = plain; at < field.length(); ) {
      int c = field.codePointAt(at);
      at += Character.charCount(c);
      // Editors trim the ends of lines.
      boolean trailingSpace = endsLine && at == field.length() && Character.isSpaceChar(c);
      if (c == '\\'
          || trailingSpace
          || Character.isISOControl(c)
          || Character.getType(c) == Character.SURROGATE) {
        text.append(String.format(Locale.ROOT, "\\u%04x", c));
      } else {
        text.appendCodePoint(c);
      }
    }
  }

  private static boolean isPrintableAscii(char c) {
    return c >= ' ' && c <= '~' && c != '\\';
  }

  private static String unescape(String field) {

    StringBuilder plain = new StringBuilder();
    int copied = 0;
    for (Matcher escape = ESCAPE.matcher(field); escape.find(); copied = escape.end()) {
      plain
          .append(field, copied, escape.start())
          .append((char) Integer.parseInt(escape.group(1), 16));
    }
    return plain.append(field, copied, field.length()).toString();
  }
}
