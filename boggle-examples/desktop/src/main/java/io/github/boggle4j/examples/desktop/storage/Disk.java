package io.github.boggle4j.examples.desktop.storage;

import io.github.boggle4j.examples.desktop.Background;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Runs reads and writes that may fail without stopping the game. A failure posts its {@code loss}
 * message, once. Writes run on a background thread.
 */
final class Disk {
  interface Reading<T> {
    T read() throws IOException;
  }

  interface Writing {
    void write() throws IOException;
  }

  private final Consumer<String> notices;
  private final boolean usable;
  private final Set<String> reported = ConcurrentHashMap.newKeySet();
  private final ExecutorService writer = Background.thread("saves", Integer.MAX_VALUE);

  /** Creates the folder. If it is not writable, posts one notice and suppresses later failures. */
  Disk(Path folder, Consumer<String> notices) {
    this.notices = notices;
    this.usable =
        (folder.toFile().mkdirs() || Files.isDirectory(folder)) && Files.isWritable(folder);
    if (!usable) {
      tell("Scores, settings and rounds are not being kept: " + folder + " cannot be written.");
    }
  }

  <T> T read(String loss, Reading<T> reading, T otherwise) {
    try {
      return reading.read();
    } catch (IOException e) {
      report(loss, e);
      return otherwise;
    }
  }

  void write(String loss, Writing writing) {
    writer.execute(
        () -> {
          try {
            writing.write();
          } catch (IOException e) {
            report(loss, e);
          }
        });
  }

  void report(String loss, Exception cause) {
    if (usable && reported.add(loss)) {
      // A FileSystemException without a reason has only the path as its message.
      boolean bare = cause instanceof FileSystemException system && system.getReason() == null;
      tell(loss + ": " + (bare ? "no access to " : "") + cause.getMessage());
    }
  }

  void tell(String notice) {
    notices.accept(notice);
  }

  /** Waits for all writes, and takes no more. */
  void close() {
    writer.shutdown();
    try {
      writer.awaitTermination(30, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
