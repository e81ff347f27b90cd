package io.github.boggle4j.examples.desktop.storage;

import io.github.boggle4j.examples.desktop.model.Choices;

/** What is kept from one run to the next. */
public record Settings(Choices choices, boolean muted) {
  static final Settings USUAL = new Settings(Choices.USUAL, false);
}
