package io.github.boggle4j.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.FakeTicker;
import io.github.boggle4j.game.GameMode;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameTimerTest {
  private final FakeTicker ticker = new FakeTicker();
  private final GameTimer timer = GameTimer.countdown(Duration.ofSeconds(60), ticker);

  @ParameterizedTest
  @CsvSource({
    "0,CALM,false",
    "29999,CALM,false",
    "30000,WARNING,false",
    "49999,WARNING,false",
    "50000,CRITICAL,false",
    "59999,CRITICAL,false",
    "60000,CRITICAL,true",
    "99999,CRITICAL,true"
  })
  void countsDown(long millis, Urgency urgency, boolean expired) {
    ticker.pass(Duration.ofMillis(millis));
    assertThat(timer.urgency()).isEqualTo(urgency);
    assertThat(timer.isExpired()).isEqualTo(expired);
    assertThat(timer.remaining()).contains(Duration.ofMillis(Math.max(0, 60_000 - millis)));
  }

  @Test
  void timeIsGivenAndTakenUntilItRunsOut() {
    timer.giveTime(Duration.ofSeconds(5));
    assertThat(timer.remaining()).contains(Duration.ofSeconds(65));
    timer.giveTime(Duration.ofDays(-1));
    timer.giveTime(Duration.ofSeconds(5));
    assertThat(timer.remaining()).contains(Duration.ZERO);
  }

  @Test
  void pausesDoNotCount() {
    ticker.passSeconds(10);
    timer.pause();
    ticker.passSeconds(1000);
    timer.pause();
    assertThat(timer.isPaused()).isTrue();
    ticker.passSeconds(1000);
    timer.resume();
    ticker.passSeconds(5);
    timer.resume();
    assertThat(timer.isPaused()).isFalse();
    assertThat(timer.elapsed()).hasSeconds(15);
  }

  @Test
  void aTickerThatStepsBackGivesNoTime() {
    ticker.passSeconds(10);
    assertThat(timer.elapsed()).hasSeconds(10);
    ticker.passSeconds(-4);
    assertThat(timer.elapsed()).hasSeconds(10);
    ticker.passSeconds(5);
    assertThat(timer.elapsed()).hasSeconds(11);
  }

  @Test
  void canBeAdvancedButNotTurnedBack() {
    timer.advance(Duration.ofSeconds(45));
    assertThat(timer.remaining()).contains(Duration.ofSeconds(15));
    timer.advance(Duration.ofSeconds(Long.MAX_VALUE));
    assertThat(timer.elapsed()).hasSeconds(60);
    assertThatIllegalArgumentException().isThrownBy(() -> timer.advance(Duration.ofNanos(-1)));
  }

  @Test
  void anUntimedTimerNeverExpires() {
    GameTimer untimed = GameTimer.untimed(ticker);
    ticker.pass(Duration.ofDays(400));
    assertThat(untimed.isExpired()).isFalse();
    assertThat(untimed.remaining()).isEmpty();
    assertThat(untimed.urgency()).isEqualTo(Urgency.CALM);
    assertThat(untimed.elapsed()).hasDays(400);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, Long.MAX_VALUE})
  void refusesSenselessLimits(long seconds) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameTimer.countdown(Duration.ofSeconds(seconds), ticker));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameMode.CLASSIC.withTimeLimit(Duration.ofSeconds(seconds)))
        .withMessageContaining(Duration.ofSeconds(seconds).toString());
  }
}
