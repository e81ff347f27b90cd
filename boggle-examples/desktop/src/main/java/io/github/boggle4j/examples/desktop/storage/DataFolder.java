package io.github.boggle4j.examples.desktop.storage;

import java.nio.file.Path;
import java.util.Map;

/** Finds the folder where this platform keeps an application's data. */
public final class DataFolder {
  private static final String NAME = "boggle4j";

  private DataFolder() {}

  /** Returns the game's folder, which may not exist yet. */
  public static Path standard() {
    return of(
        System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
  }

  static Path of(String system, Path home, Map<String, String> environment) {
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support").resolve(NAME);
    }
    boolean windows = system.startsWith("Windows");
    Path named = Path.of(environment.getOrDefault(windows ? "APPDATA" : "XDG_DATA_HOME", ""));
    Path usual = home.resolve(windows ? "AppData/Roaming" : ".local/share");
    return (named.isAbsolute() ? named : usual).resolve(NAME);
  }
}
