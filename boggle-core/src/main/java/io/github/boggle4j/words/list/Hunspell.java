package io.github.boggle4j.words.list;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the stems of a Hunspell {@code .dic} by what its {@code .aff} says of them. */
public final class Hunspell {
  private static final Pattern FIELDS = Pattern.compile("\t| [a-z]{2}:| #");

  private final @Nullable Charset encoding;
  private final Pattern flag;
  private final List<String> forbidden;
  private final List<String> incomplete;

  /** The sets of flags that stems may give by number. The first is the count of the others. */
  private final List<String> aliases;

  Hunspell(String aff, @Nullable Charset encoding) {
    List<String> format = values(aff, "FLAG");
    this.encoding = encoding;
    flag = Pattern.compile(format.contains("num") ? "\\d+" : format.contains("long") ? ".." : ".");
    forbidden = values(aff, "FORBIDDENWORD");
    incomplete = values(aff, "NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND");
    aliases = values(aff, "AF");
  }

  /** Returns the rules in the {@code .aff} beside a {@code .dic}, or null if there is none. */
  public static @Nullable Hunspell beside(Path dic, @Nullable Charset stated) throws IOException {
    String name = String.valueOf(dic.getFileName());
    Path aff = dic.resolveSibling(name.replaceFirst("(?i)\\.dic(\\.gz)?$", ".aff"));
    if (aff.equals(dic) || !Files.isRegularFile(aff)) {
      return null;
    }
    List<String> set = values(TextInput.readAll(aff, null, ListScanner.MAX_BYTES), "SET");
    try {
      Charset encoding =
          stated != null || set.isEmpty()
              ? stated
              : Charset.forName(set.get(0).replaceAll("microsoft-|-2533", ""));
      return new Hunspell(TextInput.readAll(aff, encoding, ListScanner.MAX_BYTES), encoding);
    } catch (IllegalArgumentException e) {
      String hint = "; " + ListScanner.ENCODING_HINT;
      throw new IOException(aff + ": unknown encoding " + Letters.quote(set.get(0)) + hint, e);
    }
  }

  private static List<String> values(String aff, String keywords) {
    List<String> values = new ArrayList<>();
    Matcher line = Pattern.compile("(?m)^[\\h\uFEFF]*(" + keywords + ")\\b\\h*(\\S*)").matcher(aff);
    while (line.find()) {
      values.add(line.group(2));
    }
    return values;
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
        entries.skip(objection, stemAndFlags[0]);
      } else if (!first || !stemAndFlags[0].matches("\\d.*")) {
        entries.add(Letters.strip(stemAndFlags[0]));
      }
      first = false;
    }
  }

  private @Nullable SkipReason objection(String written) {
    String flags = written.split(" ", 2)[0];
    int alias = !aliases.isEmpty() && flags.matches("\\d{1,9}") ? Integer.parseInt(flags) : 0;
    Matcher each = flag.matcher(alias > 0 && alias < aliases.size() ? aliases.get(alias) : flags);
    while (each.find()) {
      if (forbidden.contains(each.group()) || incomplete.contains(each.group())) {
        return forbidden.contains(each.group()) ? SkipReason.FORBIDDEN : SkipReason.INCOMPLETE;
      }
    }
    return null;
  }
}
