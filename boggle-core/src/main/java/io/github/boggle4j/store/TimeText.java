package io.github.boggle4j.store;

import java.time.Duration;

/** Reads the times in a save. {@link Duration#parse} would take a sixth of a request's time. */
final class TimeText {
  private static final int MAX_DIGITS = 9;

  private TimeText() {}

  /** Reads a time of under an hour, such as PT1M2.5S, by itself, and leaves all else to the JDK. */
  static Duration parse(String text) {
    int end = text.length() - 1;
    if (!text.startsWith("PT") || text.charAt(end) != 'S') {
      return Duration.parse(text);
    }
    int m = text.indexOf('M');
    int dot = text.indexOf('.');
    long minutes = m < 0 ? 0 : digits(text, 2, m);
    long seconds = digits(text, Math.max(2, m + 1), dot < 0 ? end : dot);
    long nanos = dot < 0 ? 0 : digits(text, dot + 1, end);
    if (minutes < 0 || seconds < 0 || nanos < 0) {
      return Duration.parse(text);
    }
    for (int places = end - dot - 1; places < MAX_DIGITS; places++) {
      nanos *= 10;
    }
    return Duration.ofSeconds(60 * minutes + seconds, nanos);
  }

  /** Returns -1 unless the range is one to nine digits. */
  private static long digits(String text, int from, int to) {
    long value = to > from && to - from <= MAX_DIGITS ? 0 : -1;
    for (int at = from; at < to && value >= 0; at++) {
      char digit = text.charAt(at);
      value = digit >= '0' && digit <= '9' ? 10 * value + digit - '0' : -1;
    }
    return value;
  }
}
