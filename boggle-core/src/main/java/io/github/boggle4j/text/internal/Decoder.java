package io.github.boggle4j.text.internal;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;

/**
 * Decodes bytes whose encoding nobody stated. A byte order mark or a pattern of zero bytes means
 * UTF-16. Otherwise the bytes are ASCII until the first that is not, and the stretch that follows
 * decides between UTF-8 and Latin-1.
 */
final class Decoder {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int SIGNATURE_BYTES = 4;

  private final InputStream in;
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_BYTES).flip();
  private @Nullable CharsetDecoder decoder;
  private boolean ended;
  private boolean latin1;

  Decoder(InputStream in) throws IOException {
    this.in = in;
    fillTo(SIGNATURE_BYTES);
    Charset signed = charsetBySignature();
    decoder = signed == null ? null : lenient(signed);
  }

  boolean isLatin1() {
    return latin1;
  }

  /** Returns the count of characters read, or -1 at the end. Malformed bytes become U+FFFD. */
  int read(char[] into) throws IOException {
    fillTo(1);
    if (!bytes.hasRemaining()) {
      return -1;
    }
    if (decoder == null) {
      int count = readAscii(into);
      if (count > 0) {
        return count;
      }
      fillTo(BUFFER_BYTES);
      latin1 = !looksLikeUtf8();
      // What Windows saves as Latin-1, with œ and curly quotes.
      decoder = lenient(latin1 ? Charset.forName("windows-1252") : UTF_8);
    }
    CharBuffer chars = CharBuffer.wrap(into);
    decoder.decode(bytes, chars, ended);
    while (chars.position() == 0 && !ended) {
      fillTo(bytes.remaining() + 1);
      decoder.decode(bytes, chars, ended);
    }
    return chars.position() == 0 ? -1 : chars.position();
  }

  private int readAscii(char[] into) {
    byte[] array = bytes.array();
    int start = bytes.position();
    int most = Math.min(into.length, bytes.remaining());
    int count = 0;
    while (count < most && array[start + count] >= 0) {
      into[count] = (char) array[start + count];
      count++;
    }
    bytes.position(start + count);
    return count;
  }

  private @Nullable Charset charsetBySignature() {
    if (startsWith(0xFF, 0xFE, 0, 0)) {
      return Charset.forName("UTF-32LE");
    } else if (startsWith(0, 0, 0xFE, 0xFF)) {
      return Charset.forName("UTF-32BE");
    } else if (startsWith(0xEF, 0xBB, 0xBF)) {
      return UTF_8;
    } else if (startsWith(0xFF, 0xFE) || looksLikeUtf16(1)) {
      return UTF_16LE;
    } else if (startsWith(0xFE, 0xFF) || looksLikeUtf16(0)) {
      return UTF_16BE;
    }
    return null;
  }

  private boolean startsWith(int... signature) {
    for (int i = 0; i < signature.length; i++) {
      if (i >= bytes.limit() || (bytes.get(i) & 0xFF) != signature[i]) {
        return false;
      }
    }
    return true;
  }

  /** In alphabetic text, the high byte of each unit is tiny and the low byte is not. */
  private boolean looksLikeUtf16(int highByte) {
    int units = Math.min(bytes.limit() / 2, 64);
    int alphabetic = 0;
    for (int unit = 0; unit < units; unit++) {
      int high = bytes.get(2 * unit + highByte) & 0xFF;
      int low = bytes.get(2 * unit + 1 - highByte) & 0xFF;
      if (high == 0 ? low >= '\t' : high <= 6) {
        alphabetic++;
      }
    }
    return units >= 2 && alphabetic * 10 >= units * 9;
  }

  /** A few broken bytes do not make a UTF-8 file Latin-1. */
  private boolean looksLikeUtf8() {
    String sample = new String(bytes.array(), bytes.position(), bytes.remaining(), UTF_8);
    long broken = sample.chars().filter(c -> c == '\uFFFD').count();
    long beyondAscii = sample.chars().filter(c -> c >= 0x80).count();
    return broken * 2 <= beyondAscii;
  }

  private void fillTo(int count) throws IOException {
    while (bytes.remaining() < count && !ended) {
      bytes.compact();
      int read = in.read(bytes.array(), bytes.position(), bytes.remaining());
      ended = read < 0;
      bytes.position(bytes.position() + Math.max(read, 0)).flip();
    }
  }

  private static CharsetDecoder lenient(Charset charset) {
    return charset
        .newDecoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE);
  }
}
