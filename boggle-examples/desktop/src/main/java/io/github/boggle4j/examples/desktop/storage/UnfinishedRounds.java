package io.github.boggle4j.examples.desktop.storage;

import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.store.RoundStore;
import io.github.boggle4j.store.SavedRound;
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
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps this window's unfinished round in a slot: {@code round.txt}, {@code round-2.txt} and so on.
 * A window holds its slot by a lock on a file beside it, which the system frees even after a crash.
 * It never takes over a slot whose round has points, except to resume that round.
 */
public final class UnfinishedRounds {
  private static final String LOSS = "The unfinished round is not being kept";
  private static final String UNREADABLE = "An unfinished round cannot be resumed";

  private final Path folder;
  private final Disk disk;
  private @Nullable Slot own;
  private volatile @Nullable Round current;

  private record Slot(Path file, Closeable lock, RoundStore store, Optional<SavedRound> round) {
    boolean hasPoints() {
      return round.filter(saved -> saved.score().orElse(1) > 0).isPresent();
    }

    Path packNote() {
      return sibling(file, ".pack-path");
    }
  }

  UnfinishedRounds(Path folder, Disk disk) {
    this.folder = folder;
    this.disk = disk;
  }

  /**
   * Takes a slot for this window, and restores its round if that is a wanted one. Rounds with
   * points come first, and the latest of them.
   */
  public <T> Optional<T> resume(
      @Nullable OwnPack pack, Predicate<SavedRound> wanted, Function<SavedRound, T> restore) {
    List<Slot> free = lockFreeSlots();
    free.sort(
        Comparator.comparing((Slot slot) -> !slot.hasPoints())
            .thenComparingLong(slot -> -slot.file.toFile().lastModified()));
    Slot taken = free.stream().filter(slot -> !slot.hasPoints()).findFirst().orElse(null);
    Optional<T> resumed = Optional.empty();
    for (Slot slot : free) {
      resumed =
          slot.round.filter(wanted).flatMap(saved -> tryToRestore(saved, slot, pack, restore));
      if (resumed.isPresent()) {
        taken = slot;
        break;
      }
    }
    own = taken;
    free.remove(taken);
    free.forEach(other -> release(other.lock));
    if (free.stream().anyMatch(Slot::hasPoints)) {
      disk.tell("Another unfinished round is kept for later. A new window opens it.");
    }
    if (pack != null && taken != null) {
      Path note = taken.packNote();
      disk.write(LOSS, () -> pack.mark(note));
    }
    return resumed;
  }

  /** Locks and reads each slot that no window holds. At least one of them has no file yet. */
  private List<Slot> lockFreeSlots() {
    List<Slot> free = new ArrayList<>();
    boolean hasEmpty = false;
    try {
      // Lock files are never deleted, so the slots have no gaps.
      for (int number = 1; !hasEmpty || Files.exists(sibling(file(number), ".open")); number++) {
        Closeable lock = tryLock(sibling(file(number), ".open"));
        if (lock != null) {
          hasEmpty |= !Files.exists(file(number));
          read(file(number), lock).ifPresent(free::add);
        }
      }
    } catch (IOException e) {
      // Locking failed, but there may still be a round to read.
      disk.report(LOSS, e);
      if (free.isEmpty()) {
        read(file(1), () -> {}).ifPresent(free::add);
      }
    }
    return free;
  }

  private Path file(int number) {
    return folder.resolve(number == 1 ? "round.txt" : "round-" + number + ".txt");
  }

  private static Path sibling(Path file, String ending) {
    return file.resolveSibling(String.valueOf(file.getFileName()).replace(".txt", ending));
  }

  private static @Nullable Closeable tryLock(Path file) throws IOException {
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    boolean locked = false;
    try {
      locked = channel.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      // The slot is taken, as if by another process.
    } finally {
      if (!locked) {
        channel.close();
      }
    }
    return locked ? channel : null;
  }

  private Optional<Slot> read(Path file, Closeable lock) {
    RoundStore store = RoundStore.inFile(file, disk::tell);
    try {
      return Optional.of(new Slot(file, lock, store, store.load()));
    } catch (IOException e) {
      disk.report(UNREADABLE, e);
      release(lock);
      return Optional.empty();
    }
  }

  private <T> Optional<T> tryToRestore(
      SavedRound saved, Slot slot, @Nullable OwnPack pack, Function<SavedRound, T> restore) {
    try {
      boolean playable =
          saved.mode().isPresent() && (pack == null || pack.owns(saved, slot.packNote()));
      return playable ? Optional.of(restore.apply(saved)) : Optional.empty();
    } catch (IOException | IllegalArgumentException | WorkLimitException e) {
      disk.report(UNREADABLE, e);
      return Optional.empty();
    }
  }

  private void release(Closeable lock) {
    try {
      lock.close();
    } catch (IOException e) {
      disk.report(LOSS, e);
    }
  }

  /** Saves a round now and again at close. Null, or a round that is over, empties the slot. */
  public void keep(@Nullable Round round) {
    current = round;
    Slot slot = own;
    if (slot != null) {
      disk.write(
          LOSS,
          () -> {
            if (round == null || round.isOver()) {
              slot.store.clear();
            } else {
              slot.store.save(round);
            }
          });
    }
  }

  /** Saves the round in play, and then frees the slot. */
  void close() {
    Round round = current;
    if (round != null && !round.isOver()) {
      keep(round);
    }
    if (own != null) {
      disk.write(LOSS, own.lock::close);
    }
  }
}
