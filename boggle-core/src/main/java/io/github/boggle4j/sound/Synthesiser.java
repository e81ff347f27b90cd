package io.github.boggle4j.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Turns tones into samples. */
final class Synthesiser {
  private Synthesiser() {}

  /** Returns the tones mixed, each after its delay. */
  static ByteBuffer render(List<Tone> tones) {
    int length =
        tones.stream()
            .mapToInt(tone -> samples(tone.delayMillis()) + samples(tone.lengthMillis()))
            .max()
            .orElse(0);
    double[] mix = new double[length];
    for (Tone tone : tones) {
      int start = samples(tone.delayMillis());
      int count = samples(tone.lengthMillis());
      for (int i = 0; i < count; i++) {
        double gain = tone.gain() * Math.pow(Tone.FINAL_GAIN / tone.gain(), (double) i / count);
        mix[start + i] +=
            gain * wave(tone.waveform(), (tone.frequency() * i / ToneEvent.SAMPLE_RATE) % 1);
      }
    }
    ByteBuffer bytes = ByteBuffer.allocate(length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (double sample : mix) {
      bytes.putShort((short) Math.round(sample * Short.MAX_VALUE));
    }
    return ByteBuffer.wrap(bytes.array()).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int samples(int millis) {
    return millis * ToneEvent.SAMPLE_RATE / 1000;
  }

  private static double wave(Waveform waveform, double phase) {
    return switch (waveform) {
      case SINE -> Math.sin(2 * Math.PI * phase);
      case SAWTOOTH -> 2 * ((phase + 0.5) % 1) - 1;
      case TRIANGLE -> 1 - 4 * Math.abs((phase + 0.25) % 1 - 0.5);
    };
  }
}
