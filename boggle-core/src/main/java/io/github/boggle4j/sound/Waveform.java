package io.github.boggle4j.sound;

/** The shape of a tone. These are the four of a Web Audio oscillator. */
public enum Waveform {
  /** A pure tone. */
  SINE,
  /** A hollow buzz. */
  SQUARE,
  /** A harsh buzz. */
  SAWTOOTH,
  /** A soft buzz. */
  TRIANGLE
}
