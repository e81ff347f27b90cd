package io.github.boggle4j.text.internal;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** A file or stream, unpacked if it is gzip and cut off at a limit, whose errors name it. */
final class ByteSource extends InputStream {
  private final InputStream in;
  private final String name;
  private final long limit;
  private long total;

  ByteSource(InputStream raw, String name, long limit) throws IOException {
    this.name = name;
    this.limit = limit;
    try {
      PushbackInputStream peeking =
          new PushbackInputStream(raw, 2) {
            // Otherwise gzip takes a pause in a pipe for the end, and drops the members after it.
            @Override
            public int available() {
              return 1;
            }
          };
      byte[] signature = peeking.readNBytes(2);
      peeking.unread(signature);
      boolean gzip = signature.length == 2 && signature[0] == 0x1F && signature[1] == (byte) 0x8B;
      this.in = gzip ? new GZIPInputStream(peeking, 1 << 16) : peeking;
    } catch (IOException e) {
      throw named(e);
    }
  }

  static InputStream open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "a folder, not a file");
    }
    try {
      return Files.newInputStream(file);
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(e.getFile(), null, "no such file");
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(e.getFile(), null, "permission denied");
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int read;
    try {
      read = in.read(into, offset, length);
    } catch (IOException e) {
      throw named(e);
    }
    total += Math.max(read, 0);
    if (total > limit) {
      throw new IOException(name + ": over the limit of " + (limit >> 20) + " MB unpacked");
    }
    return read;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private IOException named(IOException e) {
    boolean damaged = e instanceof ZipException || e instanceof EOFException;
    return new IOException(
        name + ": " + (damaged ? "damaged or incomplete gzip data" : e.getMessage()), e);
  }
}
