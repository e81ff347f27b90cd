package io.github.boggle4j.examples.cli.hunspell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A dictionary's {@code .aff} file, rewritten so that Lucene lists every word. */
final class AffixFile {
  private static final Pattern ENCODING = Pattern.compile("(?m)^(?:ï»¿)?SET[ \\t]+(\\S+)");
  private static final Pattern CONVERSION =
      Pattern.compile("(?m)^OCONV[ \\t]+(\\S+)[ \\t]+([^\\s#]+)");

  /**
   * Directives to comment out. With them, Lucene skips a stem that may also be part of a compound,
   * such as the Swedish "hus".
   */
  private static final String COMPOUND_PLACES = "(?m)^COMPOUND(BEGIN|MIDDLE|END)\\s";

  /** One character for each byte, so that any encoding passes through. */
  private final String text;

  private final Map<String, String> conversions = new HashMap<>();
  private final Pattern converted;

  AffixFile(byte[] bytes, @Nullable Charset stated) {
    String given = new String(bytes, ISO_8859_1).replaceAll(COMPOUND_PLACES, "#$0");
    text =
        stated == null
            ? given
            : "SET " + stated.name() + "\n" + ENCODING.matcher(given).replaceAll("#");
    Matcher set = ENCODING.matcher(text);
    Charset encoding =
        set.find() ? Charset.forName(set.group(1).replaceAll("microsoft-|-2533", "")) : ISO_8859_1;
    CONVERSION
        .matcher(new String(text.getBytes(ISO_8859_1), encoding))
        .results()
        .forEach(rule -> conversions.putIfAbsent(rule.group(1), rule.group(2)));
    converted =
        Pattern.compile(
            conversions.keySet().stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .map(Pattern::quote)
                .collect(joining("|")));
  }

  InputStream open() {
    return new ByteArrayInputStream(text.getBytes(ISO_8859_1));
  }

  /**
   * Applies the {@code OCONV} output conversions, which Lucene does not. For example, the Dutch
   * dictionary stores "ij" as "ĳ".
   */
  String asWritten(String form) {
    return conversions.isEmpty()
        ? form
        : converted
            .matcher(form)
            .replaceAll(
                match -> Matcher.quoteReplacement(conversions.getOrDefault(match.group(), "")));
  }
}
