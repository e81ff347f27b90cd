package io.github.boggle4j.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.text.Folding;
import java.nio.charset.Charset;
import java.util.function.Consumer;

/** The only implementation of {@link Notation}. */
record NotationRules(
    boolean hasPlainQ, Folding folding, Charset encoding, Consumer<String> warnings)
    implements Notation {
  static final NotationRules STANDARD =
      new NotationRules(false, Folding.standard(), UTF_8, warning -> {});
}
