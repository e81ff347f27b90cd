package io.github.boggle4j.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The table that ends a run without arguments. */
final class TargetTable {
  /** Times are milliseconds a board. A row that is not judged is there for comparison. */
  record Row(String size, String label, double median, double p99, double target, boolean judged) {
    boolean meetsTarget() {
      return p99 <= target;
    }

    String verdict() {
      if (judged) {
        return meetsTarget() ? "PASS" : "FAIL";
      }
      return meetsTarget() ? "(not judged)" : "(not judged; misses the target)";
    }
  }

  private final List<Row> rows = new ArrayList<>();

  void add(Row row) {
    rows.add(row);
  }

  /** A table with nothing to judge does not pass. */
  boolean passes() {
    return rows.stream().anyMatch(Row::judged)
        && rows.stream().filter(Row::judged).allMatch(Row::meetsTarget);
  }

  String render() {
    StringBuilder text =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                "%nMilliseconds to solve a rolled board; the 99th percentile is judged.%n%n%-6s%-30s%8s%10s%10s%n",
                "Board",
                "Solver",
                "Target",
                "Median",
                "99th"));
    List<Row> slowestFirst =
        rows.stream()
            .sorted(
                Comparator.comparing(Row::size)
                    .thenComparing(Row::median, Comparator.reverseOrder()))
            .toList();
    for (Row row : slowestFirst) {
      text.append(
          String.format(
              Locale.ROOT,
              "%-6s%-30s%8.0f%10.3f%10.3f  %s%n",
              row.size(),
              row.label(),
              row.target(),
              row.median(),
              row.p99(),
              row.verdict()));
    }
    return text.append(
            String.format(
                Locale.ROOT,
                "%n%s%n",
                passes() ? "PASS: every target is met." : "FAIL: a target is missed."))
        .toString();
  }
}
