package io.github.boggle4j.words.search;

/** What the tuned search has to keep. */
enum Wanted {
  /** Each word once. */
  WORDS,
  /** Each word once, with the trail on which it was first met. */
  ONE_PATH,
  /** Each word with its trail, as often as it is met. */
  ALL_PATHS
}
