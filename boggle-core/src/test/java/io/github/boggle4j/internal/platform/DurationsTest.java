package io.github.boggle4j.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DateTimeException;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "PT0S",
        "PT3M",
        "PT0.002S",
        "PT1H2M3.123456789S",
        "PT-0.5S",
        "-PT1.5S",
        "-PT-1,5S",
        "PT-1M1.S",
        "PT9S",
        "PT19M59.909S",
        "p9dt9h",
        "P1D",
        "+PT876600H"
      })
  void readsWhatTheJdkReads(String text) {
    assertThat(Durations.parse(text)).isEqualTo(Duration.parse(text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "P",
        "PT",
        "P1DT",
        "9S",
        "PT1S2M",
        "PT1.0123456789S",
        "PT99999999999999999999S"
      })
  void refusesWhatTheJdkRefuses(String text) {
    assertThatThrownBy(() -> Durations.parse(text))
        .isInstanceOf(DateTimeException.class)
        .hasMessageContaining(text);
  }
}
