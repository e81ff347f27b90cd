package io.github.boggle4j.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.boggle4j.internal.files.FileReplacer;
import io.github.boggle4j.text.ParseException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A file of {@link RowText} that threads and processes take turns at, and that repairs itself. */
final class StoreFile<T> implements Store<T> {
  private static final long MAX_BYTES = 64 << 20;

  /**
   * A file lock belongs to the whole JVM, so its threads must take turns before they ask for it.
   */
  private static final Object TURN = new Object();

  /** What can be read of a file, and whether that is all of it. */
  record Reading<T>(Optional<T> value, boolean intact) {}

  private final Path file;
  private final RowText.Format format;
  private final Function<RowText, Reading<T>> reader;
  private final Function<T, String> writer;
  private final Consumer<String> notices;

  StoreFile(
      Path file,
      RowText.Format format,
      Function<RowText, Reading<T>> reader,
      Function<T, String> writer,
      Consumer<String> notices) {
    this.file = FileReplacer.followLinks(file);
    this.format = format;
    this.reader = reader;
    this.writer = writer;
    this.notices = requireNonNull(notices, "notices");
  }

  @Override
  public Optional<T> read() throws IOException {
    Reading<T> found = readInTurn();
    return found.intact() ? found.value() : getAndUpdate(salvaged -> salvaged);
  }

  @Override
  public Optional<T> getAndUpdate(UnaryOperator<Optional<T>> change) throws IOException {
    Path aside = null;
    try {
      synchronized (TURN) {
        Files.createDirectories(requireNonNull(file.getParent()));
        try (FileChannel lock =
            FileChannel.open(
                sibling(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
          // Closing the channel releases it.
          lock.lock();
          Reading<T> found = readUnderLock();
          aside = found.intact() ? null : keepAside();
          Optional<T> changed = change.apply(found.value());
          if (!found.intact() || !changed.equals(found.value())) {
            write(changed);
          }
          return found.value();
        }
      }
    } catch (IOException e) {
      throw FileReplacer.failure("write", file, e);
    } finally {
      // Outside the lock, since the consumer may use the store.
      if (aside != null) {
        notices.accept(file.getFileName() + " was damaged; it is kept as " + aside);
      }
    }
  }

  /** Reads while nobody writes. It creates no file, so it works in a read-only folder. */
  private Reading<T> readInTurn() throws IOException {
    synchronized (TURN) {
      Path lockFile = sibling(".lock");
      try (FileChannel lock = Files.isReadable(lockFile) ? FileChannel.open(lockFile) : null) {
        if (lock != null) {
          lock.lock(0, Long.MAX_VALUE, /* shared= */ true);
        }
        return readUnderLock();
      } catch (IOException e) {
        throw FileReplacer.failure("read", file, e);
      }
    }
  }

  private Reading<T> readUnderLock() throws IOException {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (attributes.isOther()) {
        return new Reading<>(Optional.empty(), true);
      }
      String text =
          attributes.size() > MAX_BYTES ? "" : new String(Files.readAllBytes(file), UTF_8);
      return reader.apply(RowText.parse(text, format));
    } catch (NoSuchFileException absent) {
      return new Reading<>(Optional.empty(), true);
    } catch (ParseException e) {
      throw new IOException(e.reason() + "; it is left untouched", e);
    }
  }

  private void write(Optional<T> value) throws IOException {
    if (!value.isPresent()) {
      Files.deleteIfExists(file);
      return;
    }
    byte[] bytes = writer.apply(value.get()).getBytes(UTF_8);
    if (bytes.length > MAX_BYTES) {
      throw new IOException("it would be over the limit of " + (MAX_BYTES >> 20) + " MB");
    }
    FileReplacer.replace(file, bytes);
  }

  /** Backs up a damaged file. It copies rather than moves, so the readable rows stay in place. */
  private Path keepAside() throws IOException {
    Path aside = sibling(".damaged");
    for (int number = 2; Files.exists(aside); number++) {
      aside = sibling(".damaged-" + number);
    }
    return Files.copy(file, aside);
  }

  private Path sibling(String suffix) {
    return file.resolveSibling(file.getFileName() + suffix);
  }
}
