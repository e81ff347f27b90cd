package io.github.boggle4j.puzzle.code;

/** Lets a test of damaged codes get past the checksum, to the parser behind it. */
public final class Checksums {
  public static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

  private Checksums() {}

  /** Replaces the last four digits with the checksum of the others. */
  public static String repair(String code) {
    Digits.Writer writer = new Digits.Writer();
    String digits = code.replace("-", "");
    digits.chars().limit(digits.length() - 4L).map(DIGITS::indexOf).forEach(writer::digit);
    return writer.withChecksum();
  }
}
