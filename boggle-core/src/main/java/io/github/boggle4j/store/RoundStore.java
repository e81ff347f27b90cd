package io.github.boggle4j.store;

import io.github.boggle4j.game.Round;
import io.github.boggle4j.store.StoreFile.Reading;
import io.github.boggle4j.text.ParseException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Keeps one round, in a file or in memory, so that a player can go on with it later. For a
 * database, use {@link SavedRound#toText}.
 *
 * <pre>{@code
 * RoundStore store = RoundStore.inFile(Path.of("round.txt"), System.err::println);
 * store.save(round);
 *
 * SavedRound saved = store.load().orElseThrow();
 * Round again = saved.restore(challenge, Ticker.system(), ToneListener.silent());
 * }</pre>
 *
 * <p>Safe to share between threads, and a file is safe to share between processes.
 */
public final class RoundStore {
  private final Store<SavedRound> store;

  private RoundStore(Store<SavedRound> store) {
    this.store = store;
  }

  /** Returns a store that lasts as long as this object. It never throws {@link IOException}. */
  public static RoundStore inMemory() {
    return new RoundStore(Store.inMemory());
  }

  /**
   * Keeps the round in a file. A damaged file is set aside as {@code FILE.damaged}.
   *
   * @param file the file, which is created with the first save
   * @param notices receives a sentence for the user if the file is damaged
   * @return the store
   */
  public static RoundStore inFile(Path file, Consumer<String> notices) {
    return new RoundStore(
        new StoreFile<>(file, SavedGame.ROUND, RoundStore::read, SavedRound::toText, notices));
  }

  /**
   * Saves a round as it stands, in place of any other.
   *
   * @param round the round, which plays on
   * @throws IOException if the file cannot be written, or is from a newer release
   */
  public synchronized void save(Round round) throws IOException {
    // Threads take turns from here, so that an earlier state never replaces a later one.
    SavedRound saved = SavedRound.of(round);
    store.getAndUpdate(earlier -> Optional.of(saved));
  }

  /**
   * Forgets the saved round, if there is one.
   *
   * @throws IOException if the file cannot be deleted, or is from a newer release
   */
  public void clear() throws IOException {
    store.getAndUpdate(earlier -> Optional.empty());
  }

  /**
   * Reads the saved round, which stays in the store.
   *
   * @return the round, or nothing if there is none or its file was damaged
   * @throws IOException if the file cannot be read, or is from a newer release
   */
  public Optional<SavedRound> load() throws IOException {
    return store.read();
  }

  private static Reading<SavedRound> read(RowText text) {
    try {
      return new Reading<>(Optional.of(new SavedRound(RowReader.read(text))), true);
    } catch (ParseException damaged) {
      return new Reading<>(Optional.empty(), false);
    }
  }
}
