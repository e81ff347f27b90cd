package io.github.boggle4j.text.internal;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Text as people save it: gzip or not, in UTF-8, UTF-16 or Latin-1, with any line ends. Reads in
 * constant memory, gives every line end as {@code \n}, and refuses binary data.
 */
public final class TextInput implements Closeable {
  /** What {@link #read} returns at the end. */
  public static final int END = -1;

  private final InputStream bytes;
  private final Decoder decoder;
  private final String name;
  private final char[] chars = new char[1 << 14];
  private int position;
  private int limit;
  private boolean afterReturn;
  private long line = 1;
  private String peeked = "";
  private int peekedPosition;

  /** Reads a stream, which errors call by this name, up to so many unpacked bytes. */
  public TextInput(InputStream in, String name, long maxBytes) throws IOException {
    this.bytes = new ByteSource(in, name, maxBytes);
    this.decoder = new Decoder(bytes);
    this.name = name;
  }

  /** Opens a file, with errors that say what is wrong with the path. */
  public static InputStream open(Path file) throws IOException {
    return ByteSource.open(file);
  }

  /** Reads a whole stream. */
  public static String readAll(InputStream in, String name, long maxBytes) throws IOException {
    return new TextInput(in, name, maxBytes).peek(Integer.MAX_VALUE);
  }

  /** Returns the number of the line that the next character is on. */
  public long line() {
    return line;
  }

  /** Returns whether the text has turned out to be Latin-1. */
  public boolean isLatin1() {
    return decoder.isLatin1();
  }

  /** Returns an error that names this input. */
  public IOException error(String problem) {
    return new IOException(name + ": " + problem);
  }

  /** Returns the first characters, which {@link #read} will give again. Call it before reading. */
  public String peek(int count) throws IOException {
    StringBuilder start = new StringBuilder();
    for (int c; start.length() < count && (c = decodeNext()) != END; ) {
      start.append((char) c);
    }
    peeked = start.toString();
    return peeked;
  }

  /** Returns the next character, or {@link #END}. */
  public int read() throws IOException {
    int c = peekedPosition < peeked.length() ? peeked.charAt(peekedPosition++) : decodeNext();
    if (c == '\n') {
      line++;
    }
    return c;
  }

  /**
   * Reads the next line if it is a word of a to z that lies whole in the buffer; otherwise reads
   * nothing and returns null. This is a word list's fast path.
   */
  public @Nullable String readPlainWord() {
    if (peekedPosition < peeked.length()) {
      return null;
    }
    int start =
        afterReturn && position < limit && chars[position] == '\n' ? position + 1 : position;
    int end = start;
    while (end < limit && chars[end] >= 'a' && chars[end] <= 'z') {
      end++;
    }
    if (end == start || end == limit || (chars[end] != '\n' && chars[end] != '\r')) {
      return null;
    }
    afterReturn = chars[end] == '\r';
    position = end + 1;
    line++;
    return new String(chars, start, end - start);
  }

  /** Returns the next line cut to a length, or null at the end. */
  public @Nullable String readLine(int maxLength) throws IOException {
    StringBuilder text = new StringBuilder();
    int c = read();
    if (c == END) {
      return null;
    }
    for (; c != END && c != '\n'; c = read()) {
      text.append((char) c);
      if (text.length() == maxLength) {
        break;
      }
    }
    return text.toString();
  }

  private int decodeNext() throws IOException {
    while (true) {
      if (position == limit) {
        position = 0;
        limit = Math.max(decoder.read(chars), 0);
        if (limit == 0) {
          return END;
        }
      }
      char c = chars[position++];
      boolean endsWindowsLine = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (!endsWindowsLine) {
        return c >= ' ' && c < 0x80 ? c : unusual(c);
      }
    }
  }

  private int unusual(char c) throws IOException {
    if (c < '\t') {
      throw error("binary data, not text");
    }
    return c == '\r' || c == '\u0085' || c == '\u2028' ? '\n' : c;
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
