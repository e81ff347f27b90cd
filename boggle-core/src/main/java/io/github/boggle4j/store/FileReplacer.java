package io.github.boggle4j.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Replaces a file so that a kill at any point leaves either the old one or the new one. */
final class FileReplacer {
  private static final int RENAME_ATTEMPTS = 10;
  private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

  private FileReplacer() {}

  @FunctionalInterface
  interface Rename {
    void run() throws IOException;
  }

  static void replace(Path file, byte[] content) throws IOException {
    Path next = file.resolveSibling(file.getFileName() + ".new");
    Files.deleteIfExists(next);
    try {
      write(next, content, permissions(file));
      retry(() -> Files.move(next, file, StandardCopyOption.ATOMIC_MOVE));
    } finally {
      Files.deleteIfExists(next);
    }
  }

  private static @Nullable Set<PosixFilePermission> permissions(Path file) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    return view == null || !Files.exists(file) ? null : view.readAttributes().permissions();
  }

  private static void write(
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
    // The umask may have taken some away. A file system without modes has nothing to put back.
    if (permissions != null && !permissions.equals(permissions(file))) {
      Files.setPosixFilePermissions(file, permissions);
    }
  }

  /** On Windows a rename fails while any program, such as a virus scanner, has the target open. */
  static void retry(Rename rename) throws IOException {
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
