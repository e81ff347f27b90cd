package io.github.boggle4j.examples.desktop.storage;

import io.github.boggle4j.store.RoundStore;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * A file for one window's unfinished round: {@code round.txt}, {@code round-2.txt} and so on. The
 * window holds a lock on a file beside it, which the system frees even after a crash.
 */
final class RoundSlot {
  private final Path file;
  private final RoundStore store;
  private final Closeable lock;

  private RoundSlot(Path file, Closeable lock, Consumer<String> notices) {
    this.file = file;
    this.store = RoundStore.inFile(file, notices);
    this.lock = lock;
  }

  /** Claims the slots that no window holds, latest save first. At least one has no file yet. */
  static List<RoundSlot> claimFree(Path folder, Consumer<String> notices) throws IOException {
    List<RoundSlot> free = new ArrayList<>();
    boolean hasEmpty = false;
    // Lock files are never deleted, so the slots have no gaps.
    for (int number = 1; !hasEmpty || Files.exists(file(folder, number, ".open")); number++) {
      FileChannel lock =
          FileChannel.open(
              file(folder, number, ".open"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (tryLock(lock)) {
        Path file = file(folder, number, ".txt");
        free.add(new RoundSlot(file, lock, notices));
        hasEmpty |= !Files.exists(file);
      } else {
        lock.close();
      }
    }
    free.sort(Comparator.comparingLong(slot -> -slot.file.toFile().lastModified()));
    return free;
  }

  /** Returns the first slot, for a folder that takes no lock. Its round may still be read. */
  static RoundSlot unclaimed(Path folder, Consumer<String> notices) {
    return new RoundSlot(file(folder, 1, ".txt"), () -> {}, notices);
  }

  private static Path file(Path folder, int number, String ending) {
    return folder.resolve((number == 1 ? "round" : "round-" + number) + ending);
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  /** Returns the file that says which pack the round belongs to. */
  Path packNote() {
    return file.resolveSibling(String.valueOf(file.getFileName()).replace(".txt", ".pack-path"));
  }

  RoundStore store() {
    return store;
  }

  void release() throws IOException {
    lock.close();
  }
}
