package io.github.boggle4j.text.internal;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Text up to a limit, with every line end given as {@code \n}. Binary data is refused. */
public final class TextInput implements Closeable {
  /** What {@link #read} returns at the end. */
  public static final int END = -1;

  private final Reader reader;
  private final String name;
  private final long maxLength;
  private char[] chars = new char[1 << 14];
  private int position;
  private int limit;
  private boolean afterReturn;
  private long length;
  private long line = 1;

  /** Reads up to so many characters. Errors call the text by the name. */
  public TextInput(Reader reader, String name, long maxLength) {
    this.reader = reader;
    this.name = name;
    this.maxLength = maxLength;
  }

  /** Reads a stream, gzip or not. Without an encoding, the usual ones are told apart. */
  public static TextInput of(
      InputStream in, @Nullable Charset encoding, String name, long maxLength) throws IOException {
    try {
      ByteSource bytes = ByteSource.of(in);
      Reader text =
          encoding == null ? new DetectingReader(bytes) : new InputStreamReader(bytes, encoding);
      return new TextInput(text, name, maxLength);
    } catch (IOException e) {
      throw named(e, name);
    }
  }

  private static IOException named(IOException e, String name) {
    boolean gzip = e instanceof ZipException || e instanceof EOFException;
    return new IOException(
        name + ": " + (gzip ? "damaged or incomplete gzip data" : e.getMessage()), e);
  }

  /** Opens a file, with errors that say what is wrong with the path. */
  public static InputStream open(Path file) throws IOException {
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

  /** Reads a whole file. */
  public static String readAll(Path file, @Nullable Charset encoding, long maxLength)
      throws IOException {
    try (InputStream in = open(file)) {
      return of(in, encoding, file.toString(), maxLength).peek(Integer.MAX_VALUE);
    }
  }

  /** Reads a whole stream. */
  public static String readAll(InputStream in, String name, long maxLength) throws IOException {
    return of(in, null, name, maxLength).peek(Integer.MAX_VALUE);
  }

  /** Returns what errors call this text. */
  public String name() {
    return name;
  }

  /** Returns the number of the line that the next character is on. */
  public long line() {
    return line;
  }

  /** Returns whether the text was taken for Latin-1. */
  public boolean isLatin1() {
    return reader instanceof DetectingReader detected && detected.isLatin1();
  }

  /** Returns an error that names this input. */
  public IOException error(String problem) {
    return new IOException(name + ": " + problem);
  }

  /** Returns the next characters without taking them. */
  public String peek(int count) throws IOException {
    has(count);
    return new String(chars, position, Math.min(count, limit - position));
  }

  /** Returns the next character, or {@link #END}. */
  public int read() throws IOException {
    int c = has(1) ? chars[position++] : END;
    line += c == '\n' ? 1 : 0;
    return c;
  }

  /** Returns the next line, or null at the end. A line cut at the length goes on in the next. */
  public @Nullable String readLine(int most) throws IOException {
    if (!has(1)) {
      return null;
    }
    int count = 0;
    while (count < most && has(count + 1) && chars[position + count] != '\n') {
      count++;
    }
    String text = new String(chars, position, count);
    position += count;
    if (count < most) {
      read();
    }
    return text;
  }

  private boolean has(int count) throws IOException {
    return limit - position >= count || fill(count);
  }

  private boolean fill(int count) throws IOException {
    if (position > 0) {
      limit -= position;
      System.arraycopy(chars, position, chars, 0, limit);
      position = 0;
    }
    try {
      for (int read = 0; limit < count && read >= 0; ) {
        chars = limit == chars.length ? Arrays.copyOf(chars, limit + limit / 2) : chars;
        read = reader.read(chars, limit, chars.length - limit);
        length += Math.max(read, 0);
        if (length > maxLength) {
          throw new IOException("over the limit of " + (maxLength >> 20) + " MB unpacked");
        }
        uniteLineEnds(limit + read);
      }
    } catch (IOException e) {
      throw named(e, name);
    }
    return limit >= count;
  }

  /** Moves the limit over the characters just read. */
  private void uniteLineEnds(int end) throws IOException {
    for (int i = limit; i < end; i++) {
      char c = chars[i];
      if (c < '\t') {
        throw new IOException("binary data, not text");
      } else if (c != '\n' || !afterReturn) {
        chars[limit++] = c == '\r' || c == '\u0085' || c == '\u2028' ? '\n' : c;
      }
      afterReturn = c == '\r';
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
