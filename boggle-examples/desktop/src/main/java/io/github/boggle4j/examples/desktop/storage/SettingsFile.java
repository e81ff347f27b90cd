package io.github.boggle4j.examples.desktop.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.examples.desktop.model.Choices;
import io.github.boggle4j.examples.desktop.model.Clock;
import io.github.boggle4j.examples.desktop.model.OptionalRule;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.store.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The {@link Settings} as a properties file. A missing setting has its usual value. */
final class SettingsFile {
  private static final String VERSION = "1";
  private static final List<Boolean> SWITCH = List.of(false, true);

  private final Path file;
  private final Consumer<String> notices;

  SettingsFile(Path file, Consumer<String> notices) {
    this.file = file;
    this.notices = notices;
  }

  /**
   * Reads the file. An invalid value gives a notice and its default; the other settings are kept.
   */
  Settings read() throws IOException {
    return parse(load(), notices);
  }

  /** Rereads, changes and writes the settings, so that another window's changes are kept. */
  void change(UnaryOperator<Settings> change) throws IOException {
    String text = format(change.apply(parse(load(), toldAtTheStart -> {})));
    AtomicFile.write(file, text.getBytes(UTF_8));
  }

  private Properties load() throws IOException {
    Properties values = new Properties();
    if (Files.exists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        values.load(in);
      } catch (IllegalArgumentException e) {
        throw new IOException(file + " has a backslash that cannot be read; remove it", e);
      }
    }
    String version = values.getProperty("version", VERSION).strip();
    if (!version.equals(VERSION)) {
      throw new IOException(
          file + " has version " + version + ", from a newer release; it is left untouched");
    }
    return values;
  }

  private Settings parse(Properties stored, Consumer<String> faults) {
    Values values = new Values(file, stored, faults);
    Choices usual = Choices.USUAL;
    List<String> sizes = GameMode.standardModes().stream().map(GameMode::name).toList();
    Choices choices =
        new Choices(
            values.get("size", sizes, usual.size()),
            values.get("difficulty", List.of(Level.values()), usual.level()),
            stored.getProperty("language", usual.language()).strip().toLowerCase(Locale.ROOT),
            values.get("clock", List.of(Clock.values()), usual.clock()),
            values.get("seconds", Choices.SECONDS, usual.seconds()),
            values.get("min-length", Choices.MIN_LENGTHS, usual.minLength()),
            usual.optionalRules());
    for (OptionalRule rule : OptionalRule.values()) {
      choices = choices.with(rule, values.get(spelling(rule), SWITCH, false));
    }
    return new Settings(choices, values.get("muted", SWITCH, false));
  }

  private static String format(Settings settings) {
    Choices choices = settings.choices();
    // The comment comes first, so that the byte order mark of some editors spoils no setting.
    StringBuilder text = new StringBuilder("# boggle4j settings\n");
    BiConsumer<String, Object> line =
        (key, value) -> text.append(key).append('=').append(spelling(value)).append('\n');
    line.accept("version", VERSION);
    line.accept("size", choices.size());
    line.accept("difficulty", choices.level());
    line.accept("language", choices.language());
    line.accept("clock", choices.clock());
    if (choices.seconds() != Choices.BY_SIZE || choices.minLength() != Choices.BY_SIZE) {
      line.accept("seconds", choices.seconds());
      line.accept("min-length", choices.minLength());
    }
    for (OptionalRule rule : OptionalRule.values()) {
      boolean isOn = choices.optionalRules().contains(rule);
      if (isOn || rule != OptionalRule.BLANK) {
        line.accept(spelling(rule), isOn);
      }
    }
    line.accept("muted", settings.muted());
    return text.toString();
  }

  /** Turns THREE_MISSES into "three-misses", so renaming a constant changes the format. */
  private static String spelling(Object value) {
    return value instanceof Enum<?> constant
        ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
        : value.toString();
  }

  private record Values(Path file, Properties stored, Consumer<String> faults) {
    <T> T get(String key, List<T> possible, T usual) {
      String text = stored.getProperty(key, spelling(usual)).strip();
      List<String> spellings = possible.stream().map(SettingsFile::spelling).toList();
      int index = spellings.indexOf(text.toLowerCase(Locale.ROOT));
      if (index < 0) {
        faults.accept(
            "In %s, %s is \"%s\", which is none of %s, so %s is used."
                .formatted(file, key, text, String.join(", ", spellings), spelling(usual)));
      }
      return index < 0 ? usual : possible.get(index);
    }
  }
}
