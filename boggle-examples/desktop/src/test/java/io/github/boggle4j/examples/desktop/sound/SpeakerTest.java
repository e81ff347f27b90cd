package io.github.boggle4j.examples.desktop.sound;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.sound.ToneEvent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpeakerTest {
  @Test
  void tonesArePlayedElsewhere() {
    List<Runnable> waiting = new ArrayList<>();
    List<byte[]> played = new ArrayList<>();
    Speaker speaker = new Speaker(waiting::add, played::add);
    speaker.onTone(ToneEvent.TICK);
    assertThat(played).isEmpty();
    waiting.forEach(Runnable::run);
    assertThat(played).containsExactly(ToneEvent.TICK.samples().array());
  }
}
