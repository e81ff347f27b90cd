package io.github.boggle4j.text.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Decodes bytes whose encoding nobody stated. A byte order mark or a pattern of zero bytes means
 * UTF-16. Otherwise the bytes are ASCII until the first that is not, and the stretch that follows
 * decides between UTF-8 and Latin-1. Any other encoding has to be stated.
 */
final class DetectingReader extends Reader {
  private static final int STRETCH = 1 << 16;

  private final ByteSource bytes;
  private @Nullable Reader decoded;
  private boolean latin1;

  DetectingReader(ByteSource bytes) throws IOException {
    this.bytes = bytes;
    Charset signed = charsetBySignature(new String(bytes.peek(4, 128), ISO_8859_1));
    decoded = signed == null ? null : new InputStreamReader(bytes, signed);
  }

  boolean isLatin1() {
    return latin1;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (decoded == null) {
      byte[] next = bytes.peek(1, Math.min(length, STRETCH));
      int ascii = 0;
      for (; ascii < next.length && next[ascii] >= 0; ascii++) {
        into[offset + ascii] = (char) next[ascii];
      }
      if (ascii > 0) {
        return bytes.read(next, 0, ascii);
      }
      latin1 = !looksLikeUtf8(new String(bytes.peek(STRETCH, STRETCH), UTF_8));
      // What Windows saves as Latin-1, with œ and curly quotes.
      decoded = new InputStreamReader(bytes, latin1 ? Charset.forName("windows-1252") : UTF_8);
    }
    return decoded.read(into, offset, length);
  }

  private static @Nullable Charset charsetBySignature(String start) {
    if (start.startsWith("ÿþ\0\0") || start.startsWith("\0\0þÿ")) {
      return Charset.forName("UTF-32");
    } else if (start.startsWith("ï»¿")) {
      return UTF_8;
    } else if (start.startsWith("ÿþ") || looksLikeUtf16(start, 1)) {
      return UTF_16LE;
    }
    return start.startsWith("þÿ") || looksLikeUtf16(start, 0) ? UTF_16BE : null;
  }

  /** In alphabetic text, the high byte of each unit is tiny and the low byte is not. */
  private static boolean looksLikeUtf16(String start, int highByte) {
    int units = start.length() / 2;
    int alphabetic = 0;
    for (int unit = 0; unit < units; unit++) {
      char high = start.charAt(2 * unit + highByte);
      alphabetic += (high == 0 ? start.charAt(2 * unit + 1 - highByte) >= '\t' : high <= 6) ? 1 : 0;
    }
    return units >= 2 && alphabetic * 10 >= units * 9;
  }

  /** A few broken bytes do not make a UTF-8 file Latin-1. */
  private static boolean looksLikeUtf8(String stretch) {
    return stretch.chars().map(c -> c == '\uFFFD' ? -1 : c >= 0x80 ? 1 : 0).sum() >= 0;
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
