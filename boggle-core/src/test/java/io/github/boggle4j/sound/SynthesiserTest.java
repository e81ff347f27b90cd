package io.github.boggle4j.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ShortBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SynthesiserTest {
  private static final int RATE = ToneEvent.SAMPLE_RATE;

  @Test
  void eachEventLastsAsLongAsItsTones() {
    assertThat(samples(ToneEvent.FOUND)).hasSize(RATE * 330 / 1000);
    assertThat(samples(ToneEvent.WRONG)).hasSize(RATE * 120 / 1000);
    assertThat(samples(ToneEvent.TICK)).hasSize(RATE * 30 / 1000);
  }

  @Test
  void eachNoteHasItsPitch() {
    assertThat(pitch(ToneEvent.FOUND, 0, 90)).isCloseTo(523, within(2.0));
    assertThat(pitch(ToneEvent.FOUND, 100, 180)).isCloseTo(659, within(2.0));
    assertThat(pitch(ToneEvent.FOUND, 190, 330)).isCloseTo(784, within(2.0));
    assertThat(pitch(ToneEvent.WRONG, 0, 120)).isCloseTo(220, within(2.0));
    assertThat(pitch(ToneEvent.TICK, 0, 30)).isCloseTo(800, within(2.0));
  }

  @Test
  void theGainFallsExponentially() {
    assertThat(peak(0, 5)).isCloseTo(0.1, within(0.01));
    assertThat(peak(60, 65)).isCloseTo(0.01, within(0.002));
    assertThat(peak(115, 120)).isCloseTo(0.001, within(0.0003));
  }

  private static short[] samples(ToneEvent event) {
    ShortBuffer buffer = event.samples().asShortBuffer();
    short[] samples = new short[buffer.remaining()];
    buffer.get(samples);
    return samples;
  }

  /** Measures the mean distance between upward crossings of zero. */
  private static double pitch(ToneEvent event, int fromMillis, int toMillis) {
    short[] samples = samples(event);
    int[] crossings =
        IntStream.range(RATE * fromMillis / 1000 + 1, RATE * toMillis / 1000)
            .filter(i -> samples[i - 1] < 0 && samples[i] >= 0)
            .toArray();
    return (crossings.length - 1.0) * RATE / (crossings[crossings.length - 1] - crossings[0]);
  }

  private static double peak(int fromMillis, int toMillis) {
    short[] samples = samples(ToneEvent.WRONG);
    return IntStream.range(RATE * fromMillis / 1000, RATE * toMillis / 1000)
            .map(i -> Math.abs(samples[i]))
            .max()
            .orElseThrow()
        / (double) Short.MAX_VALUE;
  }
}
