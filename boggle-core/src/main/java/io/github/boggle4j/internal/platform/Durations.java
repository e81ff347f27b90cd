package io.github.boggle4j.internal.platform;

import io.github.boggle4j.internal.letters.Letters;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads what {@link Duration#parse} reads. TeaVM's version of that call refuses a fraction of a
 * second, and any number with a 9 in it.
 */
public final class Durations {
  private static final Pattern ISO_8601 =
      Pattern.compile(
          "([-+]?)P(?=.)(?:(N)D)?(?:T(?=.)(?:(N)H)?(?:(N)M)?(?:(N)(?:[.,]([0-9]{0,9}))?S)?)?"
              .replace("N", "[-+]?[0-9]{1,12}"),
          Pattern.CASE_INSENSITIVE);

  private Durations() {}

  /** Reads a time such as {@code PT1M30.5S}, or throws {@link DateTimeException}. */
  public static Duration parse(String text) {
    Matcher parts = ISO_8601.matcher(text);
    if (!parts.matches()) {
      throw new DateTimeException(Letters.quote(text) + " is no time such as PT1M30S");
    }
    IntFunction<String> part = group -> Objects.toString(parts.group(group), "0");
    long nanos = Long.parseLong((part.apply(6) + "000000000").substring(0, 9));
    Duration time =
        Duration.ofDays(Long.parseLong(part.apply(2)))
            .plusHours(Long.parseLong(part.apply(3)))
            .plusMinutes(Long.parseLong(part.apply(4)))
            .plusSeconds(Long.parseLong(part.apply(5)))
            .plusNanos(part.apply(5).startsWith("-") ? -nanos : nanos);
    return parts.group(1).equals("-") ? time.negated() : time;
  }
}
