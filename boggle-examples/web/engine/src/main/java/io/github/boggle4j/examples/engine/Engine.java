package io.github.boggle4j.examples.engine;

import static java.util.Objects.requireNonNull;

import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.HouseRules;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.examples.common.messages.Fields;
import io.github.boggle4j.examples.common.messages.RoomOptions;
import io.github.boggle4j.examples.common.messages.RoundMessages;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.puzzle.ShareCode;
import io.github.boggle4j.store.SavedMatch;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * What the page's worker calls; engine.d.ts has the same list for JavaScript. It plays one round at
 * a time.
 */
public final class Engine {
  private static final Map<String, Dealer> DEALERS = new HashMap<>();
  private static @Nullable SoloRound round;

  private Engine() {}

  @JSExport
  public static void load(Int8Array pack) throws IOException {
    Language language =
        Language.read(new ByteArrayInputStream(pack.copyToJavaArray()), "the words");
    DEALERS.put(
        language.id(),
        new Dealer(language, HouseRules.NONE, () -> LocalDate.ofEpochDay(localDay())));
  }

  /**
   * Returns today's local epoch day, from JavaScript. Java's time zones would double the download.
   */
  @JSBody(
      script =
          "var now = new Date(); return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 864e5;")
  private static native int localDay();

  @JSExport
  public static String languageOf(String code) {
    return ShareCode.parse(code).languageId();
  }

  @JSExport
  public static JSObject tones() {
    return toScript(RoundMessages.tones());
  }

  @JSExport
  public static void deal(
      String language, int number, String mode, int seconds, String difficulty, boolean daily) {
    Level level = Level.valueOf(difficulty.toUpperCase(Locale.ROOT));
    RoomOptions options =
        new RoomOptions(
            GameMode.byId(mode), Duration.ofSeconds(seconds), level, SharingRule.EVERYONE, daily);
    round = SoloRound.start(number, options.deal(number, dealer(language), same -> same));
  }

  @JSExport
  public static void dealCode(String code) {
    round = SoloRound.start(1, dealer(languageOf(code)).shared(code));
  }

  @JSExport
  public static void restore(int number, String match, boolean finishedEarly, double awayMillis) {
    SavedMatch saved = SavedMatch.parse(match);
    round =
        SoloRound.restore(
            number,
            saved,
            Duration.ofMillis((long) awayMillis),
            finishedEarly,
            dealer(saved.languageId()));
  }

  @JSExport
  public static JSObject guessWord(String word) {
    return toScript(round().guess(word));
  }

  @JSExport
  public static JSObject guessPath(int[] path) {
    return toScript(round().guess(path));
  }

  @JSExport
  public static void finish() {
    round().finish();
  }

  @JSExport
  public static String phase() {
    return round().phase();
  }

  @JSExport
  public static JSObject view(int earlierPoints) {
    return toScript(round().view(earlierPoints));
  }

  @JSExport
  public static JSObject save() {
    return toScript(round().save());
  }

  private static Dealer dealer(String language) {
    return requireNonNull(DEALERS.get(language), "that language is not loaded");
  }

  private static SoloRound round() {
    return requireNonNull(round, "no round has been dealt");
  }

  private static JSObject toScript(Object value) {
    if (value instanceof Fields fields) {
      JSMapLike<JSObject> object = JSObjects.create();
      fields.forEach((name, field) -> object.set(name, toScript(field)));
      return object;
    } else if (value instanceof List<?> list) {
      JSArray<JSObject> array = new JSArray<>();
      list.forEach(element -> array.push(toScript(element)));
      return array;
    } else if (value instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    }
    return value instanceof Boolean flag
        ? JSBoolean.valueOf(flag)
        : JSString.valueOf(value.toString());
  }
}
