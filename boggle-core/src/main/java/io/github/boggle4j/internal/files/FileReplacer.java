package io.github.boggle4j.internal.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Replaces a file so that a kill at any point leaves either the old one or the new one. */
public final class FileReplacer {
  private static final int RENAME_ATTEMPTS = 10;
  private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

  private static final int MOST_LINKS = 40;

  private FileReplacer() {}

  @FunctionalInterface
  public interface Rename {
    void run() throws IOException;
  }

  /** Follows symbolic links, so that replacing a file keeps them. The target need not exist. */
  public static Path followLinks(Path path) {
    Path file = path.toAbsolutePath();
    try {
      for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(file); links++) {
        file = file.resolveSibling(Files.readSymbolicLink(file));
      }
      return file;
    } catch (IOException unreadable) {
      return file;
    }
  }

  /**
   * Replaces the file, keeps its permissions, and deletes temporary files left by a killed writer.
   * Synchronized, so that no thread deletes one that another is still writing.
   */
  public static synchronized void replace(Path path, byte[] content) throws IOException {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      // A device or a pipe cannot be replaced.
      Files.write(path, content);
      return;
    }
    Path file = followLinks(path);
    // A random name keeps the temporary file apart from the user's and other writers' files.
    String name = file.getFileName() + ".";
    Path draft =
        file.resolveSibling(
            name
                + Long.toHexString(ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE)
                + ".new");
    Pattern anyDraft = Pattern.compile(Pattern.quote(name) + "[0-9a-f]{16}\\.new");
    try (DirectoryStream<Path> left =
        Files.newDirectoryStream(
            file.getParent(),
            other -> anyDraft.matcher(other.getFileName().toString()).matches())) {
      for (Path stray : left) {
        Files.deleteIfExists(stray);
      }
    }
    try {
      // Another process may clear this draft away too, so each attempt writes it again.
      retry(
          () -> {
            Files.deleteIfExists(draft);
            writeDraft(draft, content, permissions(file));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
          });
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Does {@link #replace}, with errors that name the file and the cause. */
  public static void write(Path path, byte[] content) throws IOException {
    try {
      replace(path, content);
    } catch (IOException e) {
      throw failure("write", path, e);
    }
  }

  /** Returns an error that names a file and the cause, where the JDK's is often just a path. */
  public static IOException failure(String verb, Path file, IOException e) {
    String cause = e.getMessage();
    if (e instanceof FileLockInterruptionException || e instanceof ClosedByInterruptException) {
      cause = "the thread was interrupted";
    } else if (e instanceof NoSuchFileException missing && missing.getReason() == null) {
      cause = missing.getFile() + " does not exist";
    } else if (e instanceof FileSystemException system) {
      cause = system.getReason() == null ? "no access to " + system.getFile() : system.getReason();
    }
    return new IOException("cannot " + verb + " " + file + ": " + cause, e);
  }

  private static @Nullable Set<PosixFilePermission> permissions(Path file) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    return view == null || !Files.exists(file) ? null : view.readAttributes().permissions();
  }

  private static void writeDraft(
      Path file, byte[] content, @Nullable Set<PosixFilePermission> permissions)
      throws IOException {
    FileAttribute<?>[] attributes =
        permissions == null
            ? new FileAttribute<?>[0]
            : new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions)};
    try (FileChannel out =
        FileChannel.open(
            file, Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE), attributes)) {
      for (ByteBuffer bytes = ByteBuffer.wrap(content); bytes.hasRemaining(); ) {
        out.write(bytes);
      }
      out.force(true);
    }
    // Restore any permissions that the umask removed, if the file system has them.
    if (permissions != null && !permissions.equals(permissions(file))) {
      Files.setPosixFilePermissions(file, permissions);
    }
  }

  /** Retries a rename, which fails on Windows while another program has the target open. */
  public static void retry(Rename rename) throws IOException {
    for (int attempt = 1; attempt < RENAME_ATTEMPTS; attempt++) {
      try {
        rename.run();
        return;
      } catch (FileSystemException busy) {
        LockSupport.parkNanos(RETRY_NANOS);
      }
    }
    rename.run();
  }
}
