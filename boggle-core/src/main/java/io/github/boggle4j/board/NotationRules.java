package io.github.boggle4j.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.internal.files.TextInput;
import io.github.boggle4j.internal.notation.TileText;
import io.github.boggle4j.text.Folding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.function.Consumer;

/** The one {@link Notation}, with what the readers of boards and dice need of it. */
public record NotationRules(
    boolean hasPlainQ, Folding folding, Charset encoding, Consumer<String> warnings)
    implements Notation {
  public static final String NO_DIAGONALS = "(no diagonals)";
  public static final NotationRules STANDARD =
      new NotationRules(false, Folding.standard(), UTF_8, warning -> {});

  /** Reads the text of one board or dice set from a stream, which stays open. */
  public String readAll(InputStream in, String name) throws IOException {
    return TextInput.of(in, encoding, name, TileText.MAX_TEXT).readAll();
  }
}
