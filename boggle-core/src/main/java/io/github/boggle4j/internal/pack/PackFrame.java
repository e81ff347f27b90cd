package io.github.boggle4j.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** The header, parts and checksums that every version of a pack keeps: see docs/languages.md. */
final class PackFrame {
  static final int VERSION = 2;

  /** The bytes 0x89, "B4JPK", CR and LF, which any transfer in text mode corrupts. */
  private static final long MAGIC = 0x0A0D_4B50_4A34_4289L;

  private static final int HEADER_BYTES = 24;
  private static final int CHUNK_BYTES = 1 << 16;
  private static final int MAX_BYTES = Integer.MAX_VALUE - 16;

  final int version;
  private final byte[] body;
  private int position;

  /** Reads a whole pack, and nothing after it. Errors do not name the input. */
  PackFrame(InputStream in) throws IOException {
    byte[] header = readUpTo(in, HEADER_BYTES);
    if (!hasMagic(header)) {
      throw new IOException("not a language pack" + (header.length == 0 ? ": it is empty" : ""));
    } else if (header.length < HEADER_BYTES) {
      throw new IOException("the pack is cut short: it ends within its header");
    }
    version = view(header).getInt(Long.BYTES);
    long length = view(header).getLong(Long.BYTES + Integer.BYTES);
    if (!endsInChecksum(header) || version < 1) {
      throw new IllegalArgumentException("its header fails its checksum");
    } else if (version > VERSION) {
      throw new IOException(
          "the pack is of version "
              + version
              + ", which needs a newer boggle4j; this one reads version "
              + VERSION);
    } else if (length < HEADER_BYTES + Integer.BYTES || length > MAX_BYTES) {
      throw new IllegalArgumentException("no pack has " + length + " bytes");
    }
    body = readUpTo(in, (int) length - HEADER_BYTES);
    if (HEADER_BYTES + body.length < length) {
      throw new IOException(
          "the pack is cut short: it has "
              + (HEADER_BYTES + body.length)
              + " of its "
              + length
              + " bytes");
    } else if (!endsInChecksum(body)) {
      throw new IllegalArgumentException("it fails its checksum");
    }
  }

  static boolean hasMagic(byte[] start) {
    return start.length >= Long.BYTES && view(start).getLong(0) == MAGIC;
  }

  /** Reads up to {@code count} bytes. The array grows as they arrive, since a header may lie. */
  static byte[] readUpTo(InputStream in, int count) throws IOException {
    byte[] bytes = new byte[Math.min(count, Math.max(CHUNK_BYTES, in.available()))];
    for (int done = 0, step; done < count; done += step) {
      bytes = done < bytes.length ? bytes : Arrays.copyOf(bytes, (int) Math.min(count, 2L * done));
      // A file's stream keeps a native buffer as large as the largest read.
      step = in.read(bytes, done, Math.min(bytes.length - done, CHUNK_BYTES));
      if (step < 0) {
        return Arrays.copyOf(bytes, done);
      }
    }
    return bytes;
  }

  /** Returns the next part, whose elements have {@code elementBytes} bytes each. */
  ByteBuffer part(int elementBytes) {
    long bytes = (long) view(body).getInt(position) * elementBytes;
    position += Integer.BYTES;
    if (bytes < 0 || bytes > body.length - Integer.BYTES - position) {
      throw new IllegalArgumentException("a part is longer than the pack");
    }
    position += (int) bytes;
    return ByteBuffer.wrap(body, position - (int) bytes, (int) bytes)
        .slice()
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  byte[] bytes() {
    int count = part(Byte.BYTES).remaining();
    return Arrays.copyOfRange(body, position - count, position);
  }

  String text() {
    return new String(bytes(), UTF_8);
  }

  /** Writes parts of bytes in the frame of the newest version. */
  static void write(List<byte[]> parts, OutputStream out) throws IOException {
    long length =
        Integer.BYTES + parts.stream().mapToLong(part -> Integer.BYTES + (long) part.length).sum();
    byte[] body = new byte[Math.toIntExact(length)];
    ByteBuffer filling = view(body);
    parts.forEach(part -> filling.putInt(part.length).put(part));
    byte[] header = new byte[HEADER_BYTES];
    view(header).putLong(MAGIC).putInt(VERSION).putLong(HEADER_BYTES + length);
    for (byte[] piece : List.of(header, body)) {
      view(piece).putInt(piece.length - Integer.BYTES, checksum(piece));
      out.write(piece);
    }
    out.flush();
  }

  private static boolean endsInChecksum(byte[] bytes) {
    return view(bytes).getInt(bytes.length - Integer.BYTES) == checksum(bytes);
  }

  private static int checksum(byte[] bytesAndChecksum) {
    CRC32 checksum = new CRC32();
    checksum.update(bytesAndChecksum, 0, bytesAndChecksum.length - Integer.BYTES);
    return (int) checksum.getValue();
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
