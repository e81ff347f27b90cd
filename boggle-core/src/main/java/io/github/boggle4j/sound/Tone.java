package io.github.boggle4j.sound;

import java.time.Duration;

/**
 * One synthesised note. Its gain falls exponentially to {@link #FINAL_GAIN} over its length.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class Tone {
  /** The gain at the end of every tone. */
  public static final double FINAL_GAIN = 0.001;

  private final double frequency;
  private final Waveform waveform;
  private final Duration length;
  private final double gain;
  private final Duration delay;

  Tone(double frequency, Waveform waveform, int lengthMillis, double gain, int delayMillis) {
    this.frequency = frequency;
    this.waveform = waveform;
    this.length = Duration.ofMillis(lengthMillis);
    this.gain = gain;
    this.delay = Duration.ofMillis(delayMillis);
  }

  /** Returns the pitch in hertz. */
  public double frequency() {
    return frequency;
  }

  /** Returns the shape of the wave. */
  public Waveform waveform() {
    return waveform;
  }

  /** Returns how long the tone sounds. */
  public Duration length() {
    return length;
  }

  /** Returns the gain at the start, where 1 is full scale. */
  public double gain() {
    return gain;
  }

  /** Returns how long after its event the tone starts. */
  public Duration delay() {
    return delay;
  }

  @Override
  public String toString() {
    return frequency + " Hz " + waveform + " for " + length.toMillis() + " ms";
  }
}
