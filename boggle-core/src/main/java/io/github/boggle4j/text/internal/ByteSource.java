package io.github.boggle4j.text.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;

/** A stream that can be looked into, and that does not wait on a pipe for more than it needs. */
final class ByteSource extends PushbackInputStream {
  private boolean gzip;

  private ByteSource(InputStream in) {
    super(in, 1 << 16);
  }

  /** Unpacks the stream if it is gzip. */
  static ByteSource of(InputStream in) throws IOException {
    ByteSource raw = new ByteSource(in);
    String signature = new String(raw.peek(4, 4), ISO_8859_1);
    if (signature.equals("PK\3\4")) {
      throw new IOException(
          "a zip archive; unzip it first, or if it is a document, save it as text");
    }
    raw.gzip = signature.startsWith("\037\213");
    return raw.gzip ? new ByteSource(new GZIPInputStream(raw, 1 << 16)) : raw;
  }

  /** Returns the next bytes without taking them. It waits for no more than the least count. */
  byte[] peek(int least, int most) throws IOException {
    byte[] next = new byte[most];
    int count = 0;
    for (int read; count < least && (read = read(next, count, most - count)) >= 0; ) {
      count += read;
    }
    unread(next, 0, count);
    return Arrays.copyOf(next, count);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int peeked = buf.length - pos;
    return super.read(into, offset, peeked > 0 ? Math.min(length, peeked) : length);
  }

  /** With 0, gzip would take a pause in a pipe for the end, and drop the members after it. */
  @Override
  public int available() {
    return gzip ? 1 : 0;
  }
}
