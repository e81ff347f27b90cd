package io.github.boggle4j.text.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** A stream that can be looked into, is cut off at a limit, and names itself in errors. */
final class ByteSource extends PushbackInputStream {
  private final String name;
  private final long limit;
  private long total;

  private ByteSource(InputStream in, String name, long limit) {
    super(in, 1 << 16);
    this.name = name;
    this.limit = limit;
  }

  /** Unpacks the stream if it is gzip. */
  static ByteSource of(InputStream in, String name, long limit) throws IOException {
    ByteSource raw = new ByteSource(in, name, limit);
    String signature = new String(raw.peek(4, 4), ISO_8859_1);
    if (signature.equals("PK\3\4")) {
      throw new IOException(
          name + ": a zip archive; unzip it first, or if it is a document, save it as text");
    }
    try {
      return signature.startsWith("\037\213")
          ? new ByteSource(new GZIPInputStream(neverPausing(raw), 1 << 16), name, limit)
          : raw;
    } catch (IOException e) {
      throw raw.named(e);
    }
  }

  /** Otherwise gzip takes a pause in a pipe for the end, and drops the members after it. */
  private static InputStream neverPausing(InputStream in) {
    return new FilterInputStream(in) {
      @Override
      public int available() {
        return 1;
      }
    };
  }

  /** Returns the next bytes without taking them. It waits for no more than the least count. */
  byte[] peek(int least, int most) throws IOException {
    byte[] next = new byte[most];
    int count = 0;
    for (int read; count < least && (read = read(next, count, most - count)) >= 0; ) {
      count += read;
    }
    unread(next, 0, count);
    total -= count;
    return Arrays.copyOf(next, count);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int read;
    try {
      // Asking for more than was peeked would wait on a pipe.
      read =
          super.read(into, offset, pos < buf.length ? Math.min(length, buf.length - pos) : length);
    } catch (IOException e) {
      throw named(e);
    }
    total += Math.max(read, 0);
    if (total > limit) {
      throw new IOException(name + ": " + TextInput.overLimit(limit));
    }
    return read;
  }

  private IOException named(IOException e) {
    boolean damaged = e instanceof ZipException || e instanceof EOFException;
    String cause = damaged ? "damaged or incomplete gzip data" : String.valueOf(e.getMessage());
    return cause.startsWith(name + ": ") ? e : new IOException(name + ": " + cause, e);
  }
}
