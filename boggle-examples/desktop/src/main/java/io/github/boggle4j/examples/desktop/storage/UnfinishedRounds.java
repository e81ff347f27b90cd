package io.github.boggle4j.examples.desktop.storage;

import io.github.boggle4j.board.WorkLimitException;
import io.github.boggle4j.game.Round;
import io.github.boggle4j.store.RoundStore;
import io.github.boggle4j.store.SavedRound;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps this window's unfinished round, and never touches one with points that is not its own. */
final class UnfinishedRounds {
  private static final String LOSS = "The unfinished round is not being kept";
  private static final String UNREADABLE = "An unfinished round cannot be resumed";

  private final Path folder;
  private final Disk disk;
  private RoundStore store = RoundStore.inMemory();
  private @Nullable RoundSlot slot;
  private volatile @Nullable Round current;

  UnfinishedRounds(Path folder, Disk disk) {
    this.folder = folder;
    this.disk = disk;
  }

  private record Found(RoundSlot slot, Optional<SavedRound> round) {
    boolean hasPoints() {
      return round.filter(saved -> saved.score().orElse(1) > 0).isPresent();
    }
  }

  /**
   * Takes a slot for this window, and restores its round if that is a wanted one. Rounds with
   * points come first, and the latest of them.
   */
  <T> Optional<T> resume(
      @Nullable OwnPack pack, Predicate<SavedRound> wanted, Function<SavedRound, T> restore) {
    List<RoundSlot> free =
        disk.read(
            LOSS,
            () -> RoundSlot.claimFree(folder, disk::tell),
            List.of(RoundSlot.unclaimed(folder, disk::tell)));
    List<Found> found =
        free.stream()
            .flatMap(this::load)
            .sorted(Comparator.comparing(each -> !each.hasPoints()))
            .toList();
    Optional<T> resumed =
        takeSlot(
            found, each -> each.round().filter(wanted).isPresent() && isOf(pack, each), restore);
    RoundSlot taken = slot;
    if (pack != null && taken != null) {
      disk.write(LOSS, () -> pack.mark(taken.packNote()));
    }
    if (found.stream().anyMatch(each -> each.hasPoints() && !each.slot().equals(slot))) {
      disk.tell("Another unfinished round is kept for later. A new window opens it.");
    }
    for (RoundSlot other : free) {
      if (!other.equals(slot)) {
        release(other);
      }
    }
    return resumed;
  }

  private <T> Optional<T> takeSlot(
      List<Found> found, Predicate<Found> wanted, Function<SavedRound, T> restore) {
    for (Found each : found) {
      Optional<T> resumed =
          each.round()
              .filter(saved -> wanted.test(each))
              .flatMap(saved -> restored(saved, restore));
      if (resumed.isPresent()) {
        take(each);
        return resumed;
      }
    }
    found.stream().filter(each -> !each.hasPoints()).findFirst().ifPresent(this::take);
    return Optional.empty();
  }

  private boolean isOf(@Nullable OwnPack pack, Found found) {
    try {
      return pack == null || pack.owns(found.round().orElseThrow(), found.slot().packNote());
    } catch (IOException | IllegalArgumentException | WorkLimitException e) {
      disk.report(UNREADABLE, e);
      return false;
    }
  }

  private void take(Found found) {
    slot = found.slot();
    store = found.slot().store();
  }

  private Stream<Found> load(RoundSlot from) {
    return disk.read(
        UNREADABLE, () -> Stream.of(new Found(from, from.store().load())), Stream.empty());
  }

  private <T> Optional<T> restored(SavedRound saved, Function<SavedRound, T> restore) {
    try {
      return saved.mode().map(known -> restore.apply(saved));
    } catch (IllegalArgumentException | WorkLimitException e) {
      disk.report(UNREADABLE, e);
      return Optional.empty();
    }
  }

  /** Saves a round now and again at close. Null, or a round that is over, empties the slot. */
  void keep(@Nullable Round round) {
    current = round;
    disk.write(
        LOSS,
        () -> {
          if (round == null || round.isOver()) {
            store.clear();
          } else {
            store.save(round);
          }
        });
  }

  /** Saves the round in play, and then frees the slot. */
  void close() {
    Round round = current;
    if (round != null && !round.isOver()) {
      keep(round);
    }
    RoundSlot held = slot;
    if (held != null) {
      disk.write(LOSS, held::release);
    }
  }

  private void release(RoundSlot other) {
    try {
      other.release();
    } catch (IOException e) {
      disk.report(LOSS, e);
    }
  }
}
