package io.github.boggle4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A list's entries as they are written, zipped, since millions of strings would fill the heap. */
final class WrittenEntries implements Consumer<String> {
  private static final int BATCH = 1 << 14;

  private final List<byte[]> zipped = new ArrayList<>();
  private final List<String> latest = new ArrayList<>();

  @Override
  public void accept(String entry) {
    latest.add(entry);
    if (latest.size() == BATCH) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (OutputStream out = new DeflaterOutputStream(bytes)) {
        out.write(String.join("\n", latest).getBytes(UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      zipped.add(bytes.toByteArray());
      latest.clear();
    }
  }

  Stream<String> stream() {
    return Stream.concat(zipped.stream().flatMap(WrittenEntries::unzip), latest.stream());
  }

  private static Stream<String> unzip(byte[] batch) {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(batch))) {
      return new String(in.readAllBytes(), UTF_8).lines();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
