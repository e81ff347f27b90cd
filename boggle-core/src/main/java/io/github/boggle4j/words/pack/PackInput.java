package io.github.boggle4j.words.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/**
 * Reads the frame of a pack. All numbers are little-endian.
 *
 * <pre>
 *  magic | version | length of the pack | CRC-32 of the header | parts ... | CRC-32 of the parts
 *    8        4              8                     4                                 4
 * </pre>
 *
 * <p>Every version keeps this header. A part is a count and so many elements. No array is made for
 * more bytes than are known to be there.
 */
public final class PackInput {
  /** The bytes 0x89, "B4JPK", CR and LF, which no transfer as text leaves whole. */
  static final long MAGIC = 0x0A0D_4B50_4A34_4289L;

  static final int VERSION = 1;
  static final int HEADER_BYTES = 24;
  static final int CHUNK_BYTES = 1 << 16;
  static final int MAX_BYTES = Integer.MAX_VALUE - 16;

  private final String name;
  private final byte[] chunk = new byte[CHUNK_BYTES];
  private final CRC32 checksum = new CRC32();
  private final long length;
  private InputStream in;
  private long position;

  private PackInput(InputStream in, String name) throws IOException {
    this.in = in;
    this.name = name;
    this.length = readHeader();
  }

  /** Starts on a pack of the library's own jars, whose header can be taken at its word. */
  public static PackInput ofResource(InputStream in, String name) throws IOException {
    return new PackInput(in, name);
  }

  /** Starts on a file of so many bytes. */
  public static PackInput ofFile(InputStream in, String name, long size) throws IOException {
    PackInput input = new PackInput(in, name);
    if (size < input.length) {
      throw input.cutShort(size);
    } else if (size > input.length) {
      throw input.corrupt("it has " + size + " bytes, but its header says " + input.length);
    }
    return input;
  }

  /** Starts on a stream of unknown length, by gathering the pack's bytes as they arrive. */
  public static PackInput ofStream(InputStream in, String name) throws IOException {
    PackInput input = new PackInput(in, name);
    ByteArrayOutputStream gathered = new ByteArrayOutputStream();
    while (input.position < input.length) {
      int step = (int) Math.min(CHUNK_BYTES, input.length - input.position);
      input.fill(input.chunk, step);
      gathered.write(input.chunk, 0, step);
    }
    input.in = new ByteArrayInputStream(gathered.toByteArray());
    input.position = HEADER_BYTES;
    input.checksum.reset();
    return input;
  }

  private long readHeader() throws IOException {
    int count = readUpTo(chunk, HEADER_BYTES);
    ByteBuffer header = view(chunk);
    if (count < Long.BYTES || header.getLong() != MAGIC) {
      throw new IOException(name + ": not a language pack" + (count == 0 ? ": it is empty" : ""));
    } else if (count < HEADER_BYTES) {
      throw new IOException(name + ": the pack is cut short: it ends within its header");
    }
    int version = header.getInt();
    long promised = header.getLong();
    checksum.update(chunk, 0, HEADER_BYTES - Integer.BYTES);
    if (header.getInt() != (int) checksum.getValue() || version < 1) {
      throw corrupt("its header fails its checksum");
    } else if (version > VERSION) {
      throw new IOException(
          name
              + ": the pack is of version "
              + version
              + ", which needs a newer boggle4j; this one reads version "
              + VERSION);
    } else if (promised < HEADER_BYTES || promised > MAX_BYTES) {
      throw corrupt("no pack has " + promised + " bytes");
    }
    checksum.reset();
    return promised;
  }

  String text() throws IOException {
    return new String(bytes(), UTF_8);
  }

  byte[] bytes() throws IOException {
    byte[] values = new byte[count(Byte.BYTES)];
    fill(values, values.length);
    return values;
  }

  int[] ints() throws IOException {
    int[] values = new int[count(Integer.BYTES)];
    for (int done = 0, step; done < values.length; done += step) {
      step = Math.min(values.length - done, CHUNK_BYTES / Integer.BYTES);
      next(Integer.BYTES * step).asIntBuffer().get(values, done, step);
    }
    return values;
  }

  long[] longs() throws IOException {
    long[] values = new long[count(Long.BYTES)];
    for (int done = 0, step; done < values.length; done += step) {
      step = Math.min(values.length - done, CHUNK_BYTES / Long.BYTES);
      next(Long.BYTES * step).asLongBuffer().get(values, done, step);
    }
    return values;
  }

  /** Reads the checksum after the last part. */
  void finish() throws IOException {
    int expected = (int) checksum.getValue();
    if (length - position != Integer.BYTES || next(Integer.BYTES).getInt() != expected) {
      throw corrupt("it fails its checksum");
    }
  }

  IOException corrupt(String cause) {
    return new IOException(name + ": the pack is corrupt: " + cause);
  }

  private IOException cutShort(long size) {
    return new IOException(
        name + ": the pack is cut short: it has " + size + " of its " + length + " bytes");
  }

  private int count(int elementBytes) throws IOException {
    int count = length - position < Integer.BYTES ? -1 : next(Integer.BYTES).getInt();
    if (count < 0 || (long) count * elementBytes > length - position) {
      throw corrupt("a part is longer than the pack");
    }
    return count;
  }

  private ByteBuffer next(int count) throws IOException {
    fill(chunk, count);
    return view(chunk);
  }

  private void fill(byte[] buffer, int count) throws IOException {
    if (readUpTo(buffer, count) < count) {
      throw cutShort(position);
    }
    checksum.update(buffer, 0, count);
  }

  private int readUpTo(byte[] buffer, int count) throws IOException {
    int done = 0;
    while (done < count) {
      // A file's stream keeps a native buffer as large as the largest read.
      int step = in.read(buffer, done, Math.min(count - done, CHUNK_BYTES));
      if (step < 0) {
        break;
      }
      done += step;
    }
    position += done;
    return done;
  }

  static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
