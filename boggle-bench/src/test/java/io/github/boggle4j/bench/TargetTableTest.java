package io.github.boggle4j.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TargetTableTest {
  private final TargetTable table = new TargetTable();

  @Test
  void judgesTheTailAndNotTheMedian() {
    table.add(new TargetTable.Row("4x4", "fast", 1000, 0.1, 5.0, 99, 5, true));
    assertThat(table.passes()).isTrue();
    table.add(new TargetTable.Row("5x5", "uneven", 1000, 0.1, 50.1, 99, 50, true));
    assertThat(table.passes()).isFalse();
    assertThat(table.render()).containsPattern("fast.*PASS").containsPattern("uneven.*FAIL");
  }

  @Test
  void aSlowBaselineIsNamedButDoesNotFail() {
    table.add(new TargetTable.Row("4x4", "fast", 1000, 0.1, 0.2, 99, 5, true));
    table.add(new TargetTable.Row("4x4", "original", 1000, 12, 20, 99, 5, false));
    assertThat(table.passes()).isTrue();
    assertThat(table.render()).containsPattern("original.*\\(slow\\)");
  }

  @Test
  void fewSamplesGiveNoPercentileAndAreJudgedByTheSlowest() {
    table.add(new TargetTable.Row("4x4", "brief", 999, 0.1, 4.321, 6, 5, true));
    assertThat(table.render())
        .containsPattern("brief +5 +999 +0.100 +-  FAIL")
        .doesNotContain("4.321");
  }

  @Test
  void nothingMeasuredIsNoPass() {
    assertThat(table.passes()).isFalse();
  }
}
