package io.github.boggle4j.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The table that ends a run without arguments. */
final class TargetTable {
  /** With fewer samples, under ten lie beyond the 99th percentile, and it means little. */
  static final int SAMPLES_FOR_P99 = 1000;

  /** Times are milliseconds a board. A row that is not judged is there for comparison. */
  record Row(
      String size,
      String label,
      long samples,
      double median,
      double p99,
      double slowest,
      double target,
      boolean judged) {
    boolean hasP99() {
      return samples >= SAMPLES_FOR_P99;
    }

    /** Without a percentile, every sample has to meet the target. */
    boolean meetsTarget() {
      return (hasP99() ? p99 : slowest) <= target;
    }

    String verdict() {
      if (judged) {
        return meetsTarget() ? "PASS" : "FAIL";
      }
      return meetsTarget() ? "(ok)" : "(slow)";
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
                "Milliseconds to solve a rolled board. The 99th percentile is judged; under%n%,d samples, the slowest is. A verdict in brackets is only for comparison.%n%-6s%-32s%7s%9s%9s%8s%n",
                SAMPLES_FOR_P99,
                "Board",
                "Solver",
                "Target",
                "Samples",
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
              "%-6s%-32s%7.0f%,9d%9.3f%8s  %s%n",
              row.size(),
              row.label(),
              row.target(),
              row.samples(),
              row.median(),
              row.hasP99() ? String.format(Locale.ROOT, "%.3f", row.p99()) : "-",
              row.verdict()));
    }
    return text.append(
            String.format(
                Locale.ROOT,
                "%s%n",
                passes() ? "PASS: every target is met." : "FAIL: a target is missed."))
        .toString();
  }
}
