package io.github.boggle4j.language;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.words.pack.Pack;
import io.github.boggle4j.words.pack.PackInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the packs that ship in jars of their own, and loads each once. */
final class LanguageJars {
  private static final List<String> IDS = List.of("fr", "es", "de", "pt");
  private static final Map<String, Language> LOADED = new HashMap<>();

  private LanguageJars() {}

  static List<String> presentIds() {
    List<String> present = new ArrayList<>();
    for (String id : IDS) {
      if (loader().getResource(resource(id)) != null) {
        present.add(id);
      }
    }
    return present;
  }

  static synchronized Language load(String id) {
    Language language = LOADED.get(id);
    if (language == null) {
      language = new Language(read(id));
      LOADED.put(id, language);
    }
    return language;
  }

  private static Pack read(String id) {
    if (!IDS.contains(id)) {
      throw new IllegalArgumentException(
          "unknown language " + Letters.quote(id) + "; choose from en, " + String.join(", ", IDS));
    }
    try (InputStream in = loader().getResourceAsStream(resource(id))) {
      if (in == null) {
        throw new IllegalArgumentException(
            "the language "
                + Letters.quote(id)
                + " is not installed; add the dependency io.github.boggle4j:boggle-core with the"
                + " classifier "
                + id);
      }
      return Pack.read(PackInput.ofResource(in, resource(id)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The folder's name is no package's, so modules neither hide it nor clash over it. */
  private static String resource(String id) {
    return "boggle4j-languages/" + id + ".pack";
  }

  private static ClassLoader loader() {
    ClassLoader own = LanguageJars.class.getClassLoader();
    return own == null ? ClassLoader.getSystemClassLoader() : own;
  }
}
