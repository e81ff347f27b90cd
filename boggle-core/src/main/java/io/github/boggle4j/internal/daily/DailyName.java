package io.github.boggle4j.internal.daily;

import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.internal.seeds.Fingerprint;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name that a daily is played under, such as {@code daily-classic}, and the seed derived from
 * it.
 *
 * <p>A name too long for the prefix is truncated, and ends with the hash state of the full name.
 * Hashing resumes from that state, so both names give the same seeds.
 */
final class DailyName {
  private static final String PREFIX = "daily-";
  private static final String SEED_PREFIX = "daily-1\n";
  private static final int LONGEST_WHOLE = 94;
  private static final int CODE_POINTS_KEPT = 30;
  private static final Pattern CUT = Pattern.compile("…([0-9a-f]{16})\\z");

  private DailyName() {}

  static boolean isDaily(GameMode mode) {
    return mode.name().startsWith(PREFIX)
        && !mode.name().chars().skip(PREFIX.length()).allMatch(Character::isWhitespace);
  }

  static GameMode add(GameMode base) {
    String name = base.name();
    if (name.length() > LONGEST_WHOLE) {
      String kept = name.substring(0, name.offsetByCodePoints(0, CODE_POINTS_KEPT));
      name = String.format(Locale.ROOT, "%s…%016x", kept, hashAfter(name));
    }
    return base.withName(PREFIX + name);
  }

  static GameMode remove(GameMode mode) {
    return isDaily(mode) ? mode.withName(mode.name().substring(PREFIX.length())) : mode;
  }

  /** Returns the fingerprint of the seed's prefix, the mode's id and an ending. */
  static long seed(GameMode base, String ending) {
    String afterName = base.id().substring(base.name().length());
    return Fingerprint.extend(hashAfter(base.name()), afterName + ending);
  }

  private static long hashAfter(String name) {
    Matcher cut = CUT.matcher(name);
    return cut.find()
        ? new BigInteger(cut.group(1), 16).longValue()
        : Fingerprint.of(SEED_PREFIX + name);
  }
}
