package io.github.boggle4j.internal.pack;

import static io.github.boggle4j.internal.platform.Lists.toUnmodifiableList;

import io.github.boggle4j.internal.letters.Letters;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the packs that ship in jars, and loads each once. */
public final class ShippedPacks {
  /** The id of the one language that is in the core jar. */
  public static final String ENGLISH = "en";

  public static final List<String> IDS = List.of(ENGLISH, "fr", "es", "de", "pt");
  private static final Map<String, Pack> LOADED = new HashMap<>();

  private ShippedPacks() {}

  /** Returns the ids of those that are installed. */
  public static List<String> presentIds() {
    return IDS.stream().filter(ShippedPacks::isPresent).collect(toUnmodifiableList());
  }

  private static boolean isPresent(String id) {
    try (InputStream in = loader().getResourceAsStream(resource(id))) {
      return in != null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the same pack each time, or throws {@link IllegalArgumentException}. */
  public static Pack load(String id) {
    synchronized (LOADED) {
      return LOADED.computeIfAbsent(id, ShippedPacks::read);
    }
  }

  private static Pack read(String id) {
    if (!IDS.contains(id)) {
      throw new IllegalArgumentException(
          "unknown language " + Letters.quote(id) + "; choose from " + String.join(", ", IDS));
    }
    try (InputStream in = loader().getResourceAsStream(resource(id))) {
      if (in == null) {
        throw new IllegalArgumentException(
            "the language "
                + Letters.quote(id)
                + " is not installed; add the dependency io.github.boggle4j:boggle-languages, and under jlink the module io.github.boggle4j.languages");
      }
      return Pack.read(in, resource(id));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a pack's path. The folder is no package name, so modules neither hide nor split it. */
  private static String resource(String id) {
    return "boggle4j-languages/" + id + ".pack";
  }

  private static ClassLoader loader() {
    ClassLoader own = ShippedPacks.class.getClassLoader();
    return own == null ? ClassLoader.getSystemClassLoader() : own;
  }
}
