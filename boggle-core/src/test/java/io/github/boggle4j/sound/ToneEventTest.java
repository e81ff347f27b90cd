package io.github.boggle4j.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ToneEventTest {
  @Test
  void carriesTheOriginalGamesTones() {
    assertThat(
            Stream.of(ToneEvent.FOUND, ToneEvent.WRONG, ToneEvent.TICK)
                .flatMap(
                    event ->
                        event.tones().stream()
                            .map(
                                tone ->
                                    tuple(
                                        event.name(),
                                        tone.frequency(),
                                        tone.waveform(),
                                        tone.length().toMillis(),
                                        tone.gain(),
                                        tone.delay().toMillis()))))
        .containsExactly(
            tuple("found", 523.0, Waveform.SINE, 100L, 0.12, 0L),
            tuple("found", 659.0, Waveform.SINE, 100L, 0.12, 90L),
            tuple("found", 784.0, Waveform.SINE, 150L, 0.12, 180L),
            tuple("wrong", 220.0, Waveform.SAWTOOTH, 120L, 0.10, 0L),
            tuple("tick", 800.0, Waveform.SINE, 30L, 0.04, 0L));
  }
}
