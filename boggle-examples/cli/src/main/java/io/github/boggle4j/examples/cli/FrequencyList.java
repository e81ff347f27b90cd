package io.github.boggle4j.examples.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gathers the lines of a frequency list, and puts its entries in order by any counts in them. */
final class FrequencyList implements BiConsumer<String, String> {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?<![\\w.])[-+]?\\.?\\d+([.,'\u00A0\u202F]\\d+)*([eE][-+]?\\d+)?(?![\\p{L}])");
  private static final Pattern WHOLE = Pattern.compile("\\d+|\\d{1,3}(\\D\\d{3})+");

  private final List<Line> lines = new ArrayList<>();

  /** An entry and its number: the first after the entry, else the last before it, else empty. */
  private record Line(String entry, String number, boolean numberComesFirst) {}

  @Override
  public void accept(String entry, String line) {
    int at = Math.max(0, line.indexOf(entry));
    String before = line.substring(0, at);
    String after = line.substring(Math.min(line.length(), at + entry.length()));
    // In a comma-separated line, only a quoted number can contain a comma.
    boolean commaSeparated = after.matches("\"?,.*") || before.matches(".*,\\h*\"?");
    List<String> later = numbers(after, commaSeparated);
    List<String> earlier = numbers(before, commaSeparated);
    String number =
        !later.isEmpty() ? later.get(0) : earlier.isEmpty() ? "" : earlier.get(earlier.size() - 1);
    lines.add(new Line(entry, number, later.isEmpty()));
  }

  private static List<String> numbers(String text, boolean commaSeparated) {
    String cells = commaSeparated ? text.replaceAll("(\"[^\",][^\"]*\")|,", "$1 ") : text;
    return NUMBER.matcher(cells).results().map(MatchResult::group).toList();
  }

  /** Returns whether most lines have a number. If so, the entries are sorted by it. */
  boolean hasNumbers() {
    return 2 * lines.stream().filter(line -> !line.number.isEmpty()).count() > lines.size();
  }

  /** Returns the entries, the most frequent first. Equals keep their order. */
  List<String> entries(Consumer<String> warnings) {
    if (!hasNumbers()) {
      return lines.stream().map(Line::entry).toList();
    }
    boolean whole =
        lines.stream()
            .allMatch(line -> line.number.isEmpty() || WHOLE.matcher(line.number).matches());
    double[] values = lines.stream().mapToDouble(line -> value(line.number, whole)).toArray();
    // Ranks have few ties and few gaps; counts have many.
    boolean likeRanks =
        whole
            && Arrays.stream(values).max().orElse(0) <= 2.0 * values.length
            && Arrays.stream(values).distinct().count() >= 0.9 * values.length;
    boolean ranks = likeRanks && lines.stream().allMatch(Line::numberComesFirst);
    if (likeRanks) {
      warnings.accept(
          "its numbers could be ranks or counts, and were taken for "
              + (ranks
                  ? "ranks, since they stand before the words"
                  : "counts, since they stand after the words"));
    }
    return IntStream.range(0, values.length)
        .boxed()
        .sorted(
            Comparator.comparing((Integer i) -> lines.get(i).number.isEmpty())
                .thenComparingDouble(i -> ranks ? values[i] : -values[i]))
        .map(i -> lines.get(i).entry)
        .toList();
  }

  /**
   * Parses a number. If {@code whole}, every separator groups thousands; otherwise the last dot or
   * comma is the decimal point.
   */
  private static double value(String number, boolean whole) {
    String plain =
        whole
            ? number.replaceAll("\\D", "")
            : number.replaceAll("[.,](?=.*[.,])|['\u00A0\u202F]", "").replace(',', '.');
    return plain.isEmpty() ? 0 : Double.parseDouble(plain);
  }
}
