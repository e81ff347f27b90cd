package io.github.boggle4j.internal.files;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Reads text by lines or characters, up to a limit, and counts the lines. Every line end is given
 * as {@code \n}. Its errors name the text.
 */
public final class TextInput implements Closeable {
  /** What {@link #read} returns at the end. */
  public static final int END = -1;

  private final BufferedReader reader;
  private final String name;
  private final long maxLength;
  private long length;
  private long line = 1;
  private boolean afterReturn;

  private TextInput(BufferedReader reader, String name, long maxLength) {
    this.reader = reader;
    this.name = name;
    this.maxLength = maxLength;
  }

  /**
   * Decodes a stream strictly, up to {@code maxLength} characters. It is unzipped if its name ends
   * in {@code .gz}.
   */
  public static TextInput of(InputStream in, Charset encoding, String name, long maxLength)
      throws IOException {
    try {
      InputStream bytes =
          name.toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPInputStream(in) : in;
      Reader text = new InputStreamReader(bytes, encoding.newDecoder());
      return new TextInput(new BufferedReader(text), name, maxLength);
    } catch (IOException e) {
      throw named(e, name);
    }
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

  /** Returns what errors call this text. */
  public String name() {
    return name;
  }

  /** Returns the number of the line that the next character is on. */
  public long line() {
    return line;
  }

  /** Returns an error that names this input. */
  public IOException error(String problem) {
    return new IOException(name + ": " + problem);
  }

  /** Returns the first characters without taking them. Call it before any is read. */
  public String peek(int count) throws IOException {
    // A line end may be two characters.
    reader.mark(2 * count + 1);
    String text = new TextInput(reader, name, maxLength).read(count);
    reader.reset();
    return text;
  }

  /** Returns all that is left. */
  public String readAll() throws IOException {
    return read(Integer.MAX_VALUE);
  }

  private String read(int most) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int c; text.length() < most && (c = read()) != END; ) {
      text.append((char) c);
    }
    return text.toString();
  }

  /** Returns the next character, or {@link #END}. */
  public int read() throws IOException {
    int c = readChecked();
    c = c == '\n' && afterReturn ? readChecked() : c;
    afterReturn = c == '\r';
    if (c == '\n' || c == '\r' || c == '\u0085' || c == '\u2028') {
      line++;
      return '\n';
    }
    return c;
  }

  private int readChecked() throws IOException {
    try {
      int c = reader.read();
      if (c != END && ++length > maxLength) {
        throw new IOException("over the limit of " + (maxLength >> 20) + " MB unpacked");
      } else if (c != END && c < '\t') {
        throw new CharacterCodingException();
      }
      return c;
    } catch (IOException e) {
      throw named(e, name);
    }
  }

  private static IOException named(IOException e, String name) {
    String cause = e.getMessage();
    if (e instanceof CharacterCodingException) {
      cause =
          "not text in the expected encoding. Name its own, such as windows-1252, through"
              + " withEncoding; if it is an archive or a document, unzip it or save it as text";
    } else if (e instanceof ZipException || e instanceof EOFException) {
      cause = "damaged or incomplete gzip data";
    }
    return new IOException(name + ": " + cause, e);
  }

  /** Returns the next line, or null at the end. Longer lines come in pieces of {@code most}. */
  public @Nullable String readLine(int most) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int c; text.length() < most && (c = read()) != '\n'; text.append((char) c)) {
      if (c == END) {
        return text.length() == 0 ? null : text.toString();
      }
    }
    return text.toString();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
