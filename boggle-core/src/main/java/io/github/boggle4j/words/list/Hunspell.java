package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the stems of a Hunspell {@code .dic} by what its {@code .aff} says of them. */
public final class Hunspell {
  private static final int MAX_AFF_BYTES = 256 << 20;
  private static final Pattern FIELDS = Pattern.compile("\t| [a-z]{2}:| #");

  private final Map<String, SkipReason> noWords = new HashMap<>();

  /** The sets of flags that stems may give by number. The first is the count of the others. */
  private final List<String> aliases = new ArrayList<>();

  private String flagFormat = "";
  private String encodingName = "";
  private @Nullable Charset encoding;

  /** Returns the rules in the {@code .aff} beside a {@code .dic}, or null if there is none. */
  public static @Nullable Hunspell beside(Path dic, @Nullable Charset stated) throws IOException {
    String name = String.valueOf(dic.getFileName());
    Path aff = dic.resolveSibling(name.replaceFirst("(?i)\\.dic(\\.gz)?$", ".aff"));
    if (aff.equals(dic) || !Files.isRegularFile(aff)) {
      return null;
    }
    String named = stated == null ? read(aff, null).encodingName : "";
    try {
      return read(aff, named.isEmpty() ? stated : Charset.forName(named));
    } catch (IllegalArgumentException e) {
      throw new IOException(
          aff
              + ": unknown encoding "
              + Letters.quote(named)
              + "; withEncoding or --encoding sets another",
          e);
    }
  }

  private static Hunspell read(Path aff, @Nullable Charset encoding) throws IOException {
    Hunspell rules = new Hunspell();
    rules.encoding = encoding;
    try (InputStream in = TextInput.open(aff)) {
      TextInput input = TextInput.of(in, encoding, aff.toString(), MAX_AFF_BYTES);
      for (String line; (line = input.readLine(LineList.PIECE)) != null; ) {
        String[] words = Letters.strip(line).split("[ \t]+", 3);
        rules.take(words[0], words.length > 1 ? words[1] : "");
      }
    }
    return rules;
  }

  private void take(String keyword, String value) {
    switch (keyword) {
      case "SET" -> encodingName = value.replace("microsoft-", "").replace("TIS620-2533", "TIS620");
      case "FLAG" -> flagFormat = value;
      case "AF" -> aliases.add(value);
      case "FORBIDDENWORD" -> noWords.put(value, SkipReason.FORBIDDEN);
      case "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND" -> noWords.put(value, SkipReason.INCOMPLETE);
      default -> {}
    }
  }

  /** Returns the encoding of both files, if it is stated. */
  public @Nullable Charset encoding() {
    return encoding;
  }

  void scan(TextInput input, Entries entries) throws IOException {
    entries.note("Hunspell affixes are not expanded, so only the stems are words");
    boolean first = true;
    for (String line; (line = input.readLine(LineList.PIECE)) != null; ) {
      // Hunspell takes a line that begins with a tab for a comment.
      if (ListLine.isFiller(line) || line.charAt(0) == '\t') {
        continue;
      }
      String[] stemAndFlags = Letters.strip(FIELDS.split(line, 2)[0]).split("/", 2);
      SkipReason objection = stemAndFlags.length > 1 ? objection(stemAndFlags[1]) : null;
      if (objection != null) {
        entries.kept.skipped(objection).add(stemAndFlags[0]);
      } else if (!first || !stemAndFlags[0].matches("\\d.*")) {
        entries.add(Letters.strip(stemAndFlags[0]));
      }
      first = false;
    }
  }

  private @Nullable SkipReason objection(String written) {
    String flags = written.split(" ", 2)[0];
    if (!aliases.isEmpty()
        && flags.matches("\\d{1,9}")
        && Integer.parseInt(flags) < aliases.size()) {
      flags = aliases.get(Integer.parseInt(flags));
    }
    for (int start = 0, end; start < flags.length(); start = end) {
      end =
          switch (flagFormat) {
            case "num" -> (flags + ",").indexOf(',', start) + 1;
            case "long" -> start + 2;
            default -> flags.offsetByCodePoints(start, 1);
          };
      String flag = flags.substring(start, Math.min(end, flags.length()));
      SkipReason objection = noWords.get(flagFormat.equals("num") ? flag.replace(",", "") : flag);
      if (objection != null) {
        return objection;
      }
    }
    return null;
  }
}
