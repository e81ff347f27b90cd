package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import java.io.IOException;

/** Reads a JSON array of strings, as a stream. */
final class JsonScanner {
  private final TextInput input;

  private JsonScanner(TextInput input) {
    this.input = input;
  }

  static void scan(TextInput input, Entries entries) throws IOException {
    new JsonScanner(input).readArray(entries);
  }

  private void readArray(Entries entries) throws IOException {
    expect(nextToken() == '[', "an opening [");
    int token = nextToken();
    while (token != ']') {
      expect(token == '"', "a word in double quotes");
      String entry = readString();
      if (entry.length() == LineScanner.MAX_RECORD) {
        entries.skip(SkipReason.TOO_LONG, entry);
      } else if (!Letters.strip(entry).isEmpty()) {
        entries.add(Letters.strip(entry));
      }
      token = nextToken();
      if (token != ']') {
        expect(token == ',', "a comma or a closing ]");
        token = nextToken();
      }
    }
    expect(nextToken() == TextInput.END, "nothing after the closing ]");
  }

  private int nextToken() throws IOException {
    boolean comment = false;
    int c;
    do {
      c = input.read();
      comment = c == '#' || (comment && c != '\n');
    } while (c != TextInput.END && (comment || Letters.isSpace((char) c)));
    return c;
  }

  private String readString() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int c = input.read(); c != '"'; c = input.read()) {
      expect(c != TextInput.END && c != '\n', "a closing quote");
      int character = c == '\\' ? readEscape() : c;
      if (text.length() < LineScanner.MAX_RECORD) {
        text.append((char) character);
      }
    }
    return text.toString();
  }

  private int readEscape() throws IOException {
    int c = input.read();
    if (c != 'u') {
      int index = "\"\\/bfnrt".indexOf(c);
      expect(index >= 0, "a known escape");
      return "\"\\/\b\f\n\r\t".charAt(index);
    }
    int unit = 0;
    for (int i = 0; i < 4; i++) {
      int digit = Character.digit(input.read(), 16);
      expect(digit >= 0, "four hex digits");
      unit = unit << 4 | digit;
    }
    return unit;
  }

  private void expect(boolean holds, String what) throws IOException {
    if (!holds) {
      throw input.error("not a JSON array of words: expected " + what + " on line " + input.line());
    }
  }
}
