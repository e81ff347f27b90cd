package io.github.boggle4j.examples.cli;

import io.github.boggle4j.examples.desktop.storage.OwnPack;
import io.github.boggle4j.language.Language;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The option that picks a shipped language, or a pack. */
final class LanguageOption {
  @Option(
      names = "--language",
      paramLabel = "ID|FILE",
      converter = Loader.class,
      description = "en (default), fr, es, de, pt, or a file made by pack. It also picks the dice.")
  private @Nullable Loaded loaded;

  /** A language, and its file if it is a pack. */
  record Loaded(Language language, @Nullable Path file) {}

  boolean isGiven() {
    return loaded != null;
  }

  Language language() {
    return loaded == null ? Language.english() : loaded.language;
  }

  @Nullable OwnPack ownPack() {
    return loaded == null || loaded.file == null ? null : new OwnPack(loaded.file, loaded.language);
  }

  /** Returns whether the language is the bundled English, without loading it. */
  boolean isEnglish() {
    return loaded == null || (language().id().equals("en") && loaded.file == null);
  }

  static final class Loader implements ITypeConverter<Loaded> {
    @Override
    public Loaded convert(String idOrFile) {
      try {
        return Arguments.isFile(idOrFile, Language.ids())
            ? new Loaded(
                Language.read(Path.of(idOrFile)), Path.of(idOrFile).toAbsolutePath().normalize())
            : new Loaded(Language.byId(idOrFile), null);
      } catch (IOException | IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}
