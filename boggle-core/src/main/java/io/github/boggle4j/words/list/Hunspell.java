package io.github.boggle4j.words.list;

import static java.util.Collections.disjoint;

import io.github.boggle4j.text.internal.Letters;
import io.github.boggle4j.text.internal.TextInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the stems of a Hunspell {@code .dic} by what its {@code .aff} says of them. */
public final class Hunspell {
  private static final Pattern FIELDS = Pattern.compile("\t| [a-z]{2}:| #");

  /** An affix that puts back what it strips, as French has for a noun's singular. */
  private static final String IDLE_AFFIX = "(?m)^[SP]FX\\h+(\\S+)\\h+(\\S+)\\h+\\2(?:/(\\S+))?\\s";

  private final @Nullable Charset encoding;
  private final Pattern flag;
  private final List<String> forbidden;
  private final List<String> needsAffix;
  private final List<String> inCompounds;
  private final Set<String> idleAffixes = new HashSet<>();

  /** The sets of flags that stems may give by number. The first is the count of the others. */
  private final List<String> aliases;

  Hunspell(String aff, @Nullable Charset encoding) {
    List<String> format = values(aff, "FLAG");
    this.encoding = encoding;
    flag = Pattern.compile(format.contains("num") ? "\\d+" : format.contains("long") ? ".." : ".");
    forbidden = values(aff, "FORBIDDENWORD");
    needsAffix = values(aff, "NEEDAFFIX|PSEUDOROOT");
    inCompounds = values(aff, "ONLYINCOMPOUND");
    aliases = values(aff, "AF");
    for (Matcher affix = Pattern.compile(IDLE_AFFIX).matcher(aff); affix.find(); ) {
      if (affix.group(3) == null || objection(affix.group(3)) == null) {
        idleAffixes.add(affix.group(1));
      }
    }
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
    return findAll(Pattern.compile("(?m)^[\\h\uFEFF]*(?:" + keywords + ")\\b\\h*(\\S*)"), aff);
  }

  private static List<String> findAll(Pattern pattern, String text) {
    List<String> found = new ArrayList<>();
    for (Matcher match = pattern.matcher(text); match.find(); ) {
      found.add(match.group(match.groupCount()));
    }
    return found;
  }

  /** Returns the encoding of both files, if it is stated. */
  public @Nullable Charset encoding() {
    return encoding;
  }

  void scan(TextInput input, Entries entries) throws IOException {
    entries.note("Hunspell affixes are not expanded, so only the stems are words");
    boolean first = true;
    for (String line; (line = input.readLine(LineList.PIECE)) != null; ) {
      // Hunspell takes a line that begins with a tab or a slash for a comment.
      if (ListLine.isFiller(line) || line.charAt(0) == '\t' || line.charAt(0) == '/') {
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

  /** Returns why a stem with these flags is no word by itself, or null if it is one. */
  private @Nullable SkipReason objection(String written) {
    String text = written.split(" ", 2)[0];
    int alias = !aliases.isEmpty() && text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
    List<String> flags =
        findAll(flag, alias > 0 && alias < aliases.size() ? aliases.get(alias) : text);
    if (!disjoint(flags, forbidden)) {
      return SkipReason.FORBIDDEN;
    }
    boolean lacksAffix = !disjoint(flags, needsAffix) && disjoint(idleAffixes, flags);
    return lacksAffix || !disjoint(flags, inCompounds) ? SkipReason.INCOMPLETE : null;
  }
}
