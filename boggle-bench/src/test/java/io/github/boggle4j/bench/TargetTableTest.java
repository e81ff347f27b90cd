package io.github.boggle4j.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TargetTableTest {
  private final TargetTable table = new TargetTable();

  @Test
  void judgesTheTailAndNotTheMedian() {
    table.add(new TargetTable.Row("4x4", "fast", 0.1, 5.0, 5, true));
    assertThat(table.passes()).isTrue();
    table.add(new TargetTable.Row("5x5", "uneven", 0.1, 50.1, 50, true));
    assertThat(table.passes()).isFalse();
    assertThat(table.render()).containsPattern("fast.*PASS").containsPattern("uneven.*FAIL");
  }

  @Test
  void aSlowBaselineIsNamedButDoesNotFail() {
    table.add(new TargetTable.Row("4x4", "fast", 0.1, 0.2, 5, true));
    table.add(new TargetTable.Row("4x4", "original", 12, 20, 5, false));
    assertThat(table.passes()).isTrue();
    assertThat(table.render()).containsPattern("original.*misses the target");
  }

  @Test
  void nothingMeasuredIsNoPass() {
    assertThat(table.passes()).isFalse();
  }
}
