package io.github.boggle4j.sound;

/** The shape of a tone. A Web Audio oscillator has each, under the same name. */
public enum Waveform {
  /** A pure tone. */
  SINE,
  /** A harsh buzz. */
  SAWTOOTH,
  /** A soft buzz. */
  TRIANGLE
}
