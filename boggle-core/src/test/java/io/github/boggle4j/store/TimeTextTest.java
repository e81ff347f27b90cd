package io.github.boggle4j.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "PT0S",
        "PT1.5S",
        "PT59M59.999999999S",
        "PT0.000000001S",
        "PT2M3S",
        "PT3M",
        "PT1H2M3.04S",
        "PT1H5S",
        "PT-1.5S",
        "PT1.S",
        "pt1,5s",
        "PT12345678901S"
      })
  void readsAsTheJdkDoes(String text) {
    assertThat(TimeText.parse(text)).isEqualTo(Duration.parse(text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "PT",
        "PTS",
        "PTM1S",
        "PT1MS",
        "PT.5S",
        "PT1.5M2S",
        "PT1.0000000001S",
        "PT1xS"
      })
  void refusesWhatTheJdkRefuses(String text) {
    assertThatThrownBy(() -> TimeText.parse(text)).isInstanceOf(DateTimeParseException.class);
  }
}
