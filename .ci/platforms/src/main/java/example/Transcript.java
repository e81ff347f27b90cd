package example;

import io.github.boggle4j.language.Language;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * Records results that must be the same on every platform, and makes the sweeps' seeded choices.
 */
final class Transcript {
  final Language language;

  private final StringBuilder text = new StringBuilder();
  private long state;

  private Transcript(Language language) {
    this.language = language;
    this.state = language.id().hashCode();
  }

  /** Runs every sweep in the language of a pack. */
  static String of(byte[] pack) throws IOException {
    Transcript transcript =
        new Transcript(Language.read(new ByteArrayInputStream(pack), "the pack"));
    new TextSweep(transcript).run();
    new WordSweep(transcript).run();
    new GameSweep(transcript).run();
    return transcript.text.toString();
  }

  /** Adds a line. Half a surrogate pair would not survive the trip as UTF-8, so each is escaped. */
  void add(String label, Object... values) {
    StringBuilder line = new StringBuilder(language.id() + " " + label);
    for (Object value : values) {
      line.append(" | ").append(value instanceof Optional<?> maybe ? maybe.orElse(null) : value);
    }
    for (char c : line.toString().toCharArray()) {
      text.append(Character.isSurrogate(c) || c < ' ' ? "<" + (int) c + ">" : String.valueOf(c));
    }
    text.append('\n');
  }

  /** Adds a result, or the library's message if the input is refused. */
  void attempt(String label, Callable<?> call) {
    try {
      add(label, call.call());
    } catch (IllegalArgumentException | IOException refusal) {
      add(label, "refused", refusal.getMessage());
    } catch (Exception unexpected) {
      throw new IllegalStateException(label + ": " + unexpected, unexpected);
    }
  }

  /** Draws a number. {@code java.util.Random} is not the same under TeaVM. */
  int below(int bound) {
    state = state * 6364136223846793005L + 1442695040888963407L;
    return (int) ((state >>> 33) % bound);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** Returns a text with one of some signs put in at a random place, perhaps over another. */
  String mistype(String original, String signs) {
    int at = below(original.length());
    return original.substring(0, at)
        + signs.charAt(below(signs.length()))
        + original.substring(at + below(2));
  }
}
