package io.github.boggle4j.words.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** Gathers the parts of a pack, and writes them in the frame that {@link PackInput} draws. */
final class PackOutput {
  private final List<byte[]> parts = new ArrayList<>();
  private long length = PackInput.HEADER_BYTES + Integer.BYTES;

  PackOutput add(String text) throws IOException {
    return add(text.getBytes(UTF_8));
  }

  PackOutput add(byte[] values) throws IOException {
    part(values.length, Byte.BYTES).put(values);
    return this;
  }

  PackOutput add(int[] values) throws IOException {
    part(values.length, Integer.BYTES).asIntBuffer().put(values);
    return this;
  }

  PackOutput add(long[] values) throws IOException {
    part(values.length, Long.BYTES).asLongBuffer().put(values);
    return this;
  }

  private ByteBuffer part(int count, int elementBytes) throws IOException {
    long bytes = Integer.BYTES + (long) count * elementBytes;
    length += bytes;
    if (length > PackInput.MAX_BYTES) {
      throw new IOException("the words are too many for a pack, which holds up to 2 GB");
    }
    byte[] part = new byte[(int) bytes];
    parts.add(part);
    return PackInput.view(part).putInt(count);
  }

  void writeTo(OutputStream out) throws IOException {
    byte[] header = new byte[PackInput.HEADER_BYTES - Integer.BYTES];
    PackInput.view(header).putLong(PackInput.MAGIC).putInt(PackInput.VERSION).putLong(length);
    writeWithChecksum(List.of(header), out);
    writeWithChecksum(parts, out);
    out.flush();
  }

  private static void writeWithChecksum(List<byte[]> pieces, OutputStream out) throws IOException {
    CRC32 checksum = new CRC32();
    for (byte[] piece : pieces) {
      checksum.update(piece, 0, piece.length);
      out.write(piece);
    }
    byte[] sum = new byte[Integer.BYTES];
    PackInput.view(sum).putInt((int) checksum.getValue());
    out.write(sum);
  }
}
