package io.github.boggle4j.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A file of tab-separated rows between a header, {@code boggle4j KIND VERSION}, and a last line,
 * {@code end}, whose absence shows that the file was cut.
 */
final class StoreFile {
  private static final int VERSION = 1;
  private static final String END = "end";
  private static final long MAX_BYTES = 64 << 20;

  /**
   * A file lock belongs to the whole JVM, so its threads must take turns before they ask for it.
   */
  private static final Object TURN = new Object();

  private final Path file;
  private final String header;
  private final Consumer<String> notices;
  private final Queue<String> untold = new ConcurrentLinkedQueue<>();

  StoreFile(Path file, String kind, Consumer<String> notices) {
    this.file = followLink(file.toAbsolutePath());
    this.header = "boggle4j " + kind + " ";
    this.notices = requireNonNull(notices, "notices");
  }

  /** Replacing a link would leave its target stale. */
  private static Path followLink(Path file) {
    try {
      return Files.isSymbolicLink(file) ? file.toRealPath() : file;
    } catch (IOException dangling) {
      return file;
    }
  }

  /** The rows that could be read, and whether they are the whole of a well-formed file. */
  record Content(List<List<String>> rows, boolean intact) {}

  @FunctionalInterface
  interface Change<T> {
    T apply() throws IOException;
  }

  /** Runs a change while no other thread or process can. */
  <T> T locked(Change<T> change) throws IOException {
    try {
      return underLock(change);
    } catch (FileLockInterruptionException | ClosedByInterruptException e) {
      throw new IOException("cannot write " + file + ": the thread was interrupted", e);
    } catch (FileSystemException e) {
      // Its message is often just a path.
      throw new IOException(
          "cannot write "
              + file
              + ": "
              + Objects.requireNonNullElse(e.getReason(), "no access to " + e.getFile()),
          e);
    } finally {
      // Outside the lock, since the consumer may use the store.
      for (String notice; (notice = untold.poll()) != null; ) {
        notices.accept(notice);
      }
    }
  }

  private <T> T underLock(Change<T> change) throws IOException {
    synchronized (TURN) {
      Files.createDirectories(requireNonNull(file.getParent()));
      try (FileChannel lock =
          FileChannel.open(sibling(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        // Closing the channel releases it.
        lock.lock();
        return change.apply();
      }
    }
  }

  /**
   * Needs no lock, since the file is only ever replaced whole. Returns nothing if there is no file.
   */
  Optional<Content> read() throws IOException {
    if (!Files.isRegularFile(file) && !Files.isDirectory(file)) {
      return Optional.empty();
    }
    byte[] bytes;
    try (InputStream in = TextInput.open(file)) {
      bytes = in.readNBytes((int) MAX_BYTES);
    } catch (NoSuchFileException deletedMeanwhile) {
      return Optional.empty();
    }
    // An editor may have added a byte order mark or changed the line ends.
    List<String> lines =
        new String(bytes, UTF_8)
            .replaceFirst("^\uFEFF", "")
            .lines()
            .filter(line -> !line.isBlank())
            .toList();
    String version =
        lines.isEmpty() || !lines.get(0).startsWith(header)
            ? ""
            : lines.get(0).substring(header.length()).strip();
    if (!version.equals(Integer.toString(VERSION))) {
      if (version.matches("[1-9][0-9]*")) {
        throw new IOException(
            file
                + " has format version "
                + version
                + ", from a newer release; it is left untouched");
      }
      if (!lines.isEmpty() && lines.get(0).matches("boggle4j (best-scores|round) [1-9][0-9]*")) {
        throw new IOException(
            file
                + " holds something else, "
                + Letters.quote(lines.get(0))
                + "; it is left untouched");
      }
      return Optional.of(new Content(List.of(), false));
    }
    // The last line is the end mark, or else a row that may be cut.
    List<List<String>> rows =
        lines.stream()
            .limit(lines.size() - 1L)
            .skip(1)
            .map(line -> Arrays.stream(line.split("\t", -1)).map(StoreFile::unescape).toList())
            .toList();
    return Optional.of(new Content(rows, lines.get(lines.size() - 1).strip().equals(END)));
  }

  /** Call it under the lock. A kill at any point leaves either the old file or the new one. */
  void write(List<List<String>> rows) throws IOException {
    StringBuilder text = new StringBuilder(header).append(VERSION).append('\n');
    for (List<String> row : rows) {
      text.append(row.stream().map(StoreFile::escape).collect(Collectors.joining("\t")))
          .append('\n');
    }
    ByteBuffer bytes = ByteBuffer.wrap(text.append(END).append('\n').toString().getBytes(UTF_8));
    if (bytes.remaining() > MAX_BYTES) {
      throw new IOException(file + " would be over the limit of " + (MAX_BYTES >> 20) + " MB");
    }
    Path next = sibling(".new");
    try (FileChannel out =
        FileChannel.open(
            next,
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE,
            StandardOpenOption.TRUNCATE_EXISTING)) {
      while (bytes.hasRemaining()) {
        out.write(bytes);
      }
      out.force(true);
    }
    Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Call it under the lock. It copies, so that the rows which can be saved are never absent. */
  void keepAside() throws IOException {
    Path aside = sibling(".damaged");
    for (int number = 2; Files.exists(aside); number++) {
      aside = sibling(".damaged-" + number);
    }
    Files.copy(file, aside);
    untold.add(file.getFileName() + " was damaged; it is kept as " + aside);
  }

  /** Call it under the lock. */
  void delete() throws IOException {
    Files.deleteIfExists(file);
  }

  private Path sibling(String suffix) {
    return file.resolveSibling(file.getFileName() + suffix);
  }

  private static String escape(String field) {
    StringBuilder escaped = new StringBuilder();
    field
        .codePoints()
        .forEach(
            c -> {
              if (c == '\\'
                  || Character.isISOControl(c)
                  || Character.getType(c) == Character.SURROGATE) {
                escaped.append(String.format(Locale.ROOT, "\\u%04x", c));
              } else {
                escaped.appendCodePoint(c);
              }
            });
    return escaped.toString();
  }

  private static String unescape(String field) {
    return field.indexOf('\\') < 0
        ? field
        : Pattern.compile("\\\\u([0-9a-f]{4})")
            .matcher(field)
            .replaceAll(
                match ->
                    Matcher.quoteReplacement(
                        String.valueOf((char) Integer.parseInt(match.group(1), 16))));
  }
}
