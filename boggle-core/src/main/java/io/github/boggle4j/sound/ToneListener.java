package io.github.boggle4j.sound;

/**
 * Receives a round's sounds, on the thread that made the guess or polled the round. It should
 * return at once and play elsewhere. An exception that it throws is dropped, so that a broken
 * speaker cannot cost a player a word.
 */
@FunctionalInterface
public interface ToneListener {
  /** Called when there is something to play. */
  void onTone(ToneEvent event);

  /** Returns a listener that does nothing. */
  static ToneListener silent() {
    return event -> {};
  }
}
