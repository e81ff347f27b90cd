package io.github.boggle4j.examples.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.Level;
import io.github.boggle4j.examples.common.messages.Fields;
import io.github.boggle4j.examples.common.messages.RoomOptions;
import io.github.boggle4j.examples.common.messages.RoomRound;
import io.github.boggle4j.examples.server.Refusal.Code;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.match.SharingRule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A client's message. Each field is checked as it is read; unknown fields are ignored. */
final class Request {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private static final Pattern GAPS = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cs}]+");
  private static final Pattern INVISIBLE = Pattern.compile("[ \\p{Cf}]*");

  private final JsonNode fields;

  private Request(JsonNode fields) {
    this.fields = fields;
  }

  /** Parses a message. Invalid JSON gives a request without a type. */
  static Request parse(String text) {
    try {
      return new Request(JSON.readTree(text));
    } catch (JsonProcessingException e) {
      return new Request(JSON.missingNode());
    }
  }

  String type() {
    return fields.path("type").asText("");
  }

  boolean has(String field) {
    return fields.has(field);
  }

  String text(String field) throws Refusal {
    if (!fields.path(field).isTextual()) {
      throw malformed(field, "a string");
    }
    return fields.path(field).asText();
  }

  /** Returns a string field, or "" if it is missing. */
  String textOrNothing(String field) throws Refusal {
    return has(field) ? text(field) : "";
  }

  String roomCode() throws Refusal {
    return GAPS.matcher(text("room")).replaceAll("").toUpperCase(Locale.ROOT);
  }

  String word() throws Refusal {
    String word = text("word");
    if (word.length() > Limits.WORD_LENGTH) {
      throw malformed("word", "at most " + Limits.WORD_LENGTH + " characters");
    }
    return word;
  }

  String name() throws Refusal {
    String name = GAPS.matcher(text("name")).replaceAll(" ").strip();
    if (INVISIBLE.matcher(name).matches()
        || name.codePointCount(0, name.length()) > Limits.NAME_LENGTH) {
      throw new Refusal(Code.BAD_NAME, "A name has 1 to " + Limits.NAME_LENGTH + " characters.");
    }
    return name;
  }

  /** Returns a boolean field, or false if it is missing. */
  boolean flag(String field) throws Refusal {
    if (has(field) && !fields.path(field).isBoolean()) {
      throw malformed(field, "true or false");
    }
    return fields.path(field).asBoolean();
  }

  OptionalInt round() throws Refusal {
    return number("round", 1, Limits.ROUNDS);
  }

  private OptionalInt number(String field, int least, int most) throws Refusal {
    if (!has(field)) {
      return OptionalInt.empty();
    }
    JsonNode number = fields.path(field);
    if (!number.isInt() || number.asInt() < least || number.asInt() > most) {
      throw malformed(field, "a whole number from " + least + " to " + most);
    }
    return OptionalInt.of(number.asInt());
  }

  RoomOptions options(Dealer dealer) throws Refusal {
    boolean daily = flag("daily");
    GameMode mode = choice("mode", GameMode.standardModes(), GameMode::id);
    OptionalInt seconds =
        number("seconds", Limits.SHORTEST_ROUND_SECONDS, Limits.LONGEST_ROUND_SECONDS);
    List<Level> levels =
        dealer.usualLevel() == Level.PLAIN ? List.of(Level.PLAIN) : List.of(Level.values());
    return new RoomOptions(
        mode,
        seconds.isPresent()
            ? Duration.ofSeconds(seconds.getAsInt())
            : mode.timeLimit().orElseThrow(),
        has("difficulty") ? choice("difficulty", levels, Fields::spelling) : dealer.usualLevel(),
        choice("rule", List.of(SharingRule.values()), Fields::spelling),
        daily);
  }

  private <T> T choice(String field, List<T> choices, Function<T, String> spelling) throws Refusal {
    List<String> spellings = choices.stream().map(spelling).toList();
    int index = spellings.indexOf(text(field));
    if (index < 0) {
      throw malformed(field, "one of " + String.join(", ", spellings));
    }
    return choices.get(index);
  }

  List<Cell> path(RoomRound round) throws Refusal {
    JsonNode indexes = fields.path("path");
    List<Cell> cells = new ArrayList<>();
    for (JsonNode index : indexes) {
      if (index.isInt()) {
        cells.add(round.cell(index.asInt()));
      }
    }
    if (!indexes.isArray()
        || cells.size() != indexes.size()
        || round.match().challenge().validator().check(cells).isPresent()) {
      throw malformed("path", "the numbers of tiles that touch, with none twice");
    }
    return cells;
  }

  private static Refusal malformed(String field, String expected) {
    return new Refusal(Code.BAD_MESSAGE, "The " + field + " must be " + expected + ".");
  }
}
