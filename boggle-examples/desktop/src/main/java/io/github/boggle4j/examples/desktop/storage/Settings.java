package io.github.boggle4j.examples.desktop.storage;

/** What is kept from one run to the next. */
record Settings(Choices choices, boolean muted) {
  static final Settings USUAL = new Settings(Choices.USUAL, false);
}
