package io.github.boggle4j.examples.host;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.examples.define.Definition;
import io.github.boggle4j.game.ScoredWord;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.PlayedWord;
import io.github.boggle4j.match.Standing;
import io.github.boggle4j.sound.Tone;
import io.github.boggle4j.sound.ToneEvent;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Writes everything that the server sends, as JSON. */
final class Messages {
  private Messages() {}

  /** Returns a constant as the protocol spells it, such as {@code first-finder}. */
  static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static String welcome(String code, RoomOptions options, Player player, Invite invite) {
    ObjectNode message =
        message("welcome")
            .put("room", code)
            .put("token", player.token())
            .put("name", player.name())
            .put("mode", options.mode().id())
            .put("rule", spelling(options.rule()))
            .put("daily", options.daily())
            .put("link", invite.link());
    invite.qrRows().forEach(message.putArray("qr")::add);
    ObjectNode sounds = message.putObject("tones");
    for (ToneEvent event : List.of(ToneEvent.FOUND, ToneEvent.WRONG, ToneEvent.TICK)) {
      ArrayNode tones = sounds.putArray(event.name());
      for (Tone tone : event.tones()) {
        tones
            .addObject()
            .put("frequency", tone.frequency())
            .put("waveform", spelling(tone.waveform()))
            .put("gain", tone.gain())
            .put("finalGain", Tone.FINAL_GAIN)
            .put("delayMillis", tone.delay().toMillis())
            .put("lengthMillis", tone.length().toMillis());
      }
    }
    return message.toString();
  }

  static String players(Collection<Player> players) {
    ObjectNode message = message("players");
    ArrayNode list = message.putArray("players");
    for (Player player : players) {
      list.addObject()
          .put("name", player.name())
          .put("wordCount", player.wordCount())
          .put("connected", player.isConnected());
    }
    return message.toString();
  }

  static String round(int number, Match match, Player player) {
    ObjectNode message =
        onBoard("round", number, match).put("minLength", match.challenge().mode().minLength());
    addWords(message.putArray("words"), match.words(player.name()));
    return message.toString();
  }

  static String clock(Match match) {
    return message("clock")
        .put("remainingMillis", match.remaining().orElseThrow().toMillis())
        .put("urgency", spelling(match.urgency()))
        .toString();
  }

  static String verdict(Verdict verdict) {
    ObjectNode message =
        message("verdict")
            .put("word", verdict.word())
            .put("outcome", spelling(verdict.outcome()))
            .put("points", verdict.points());
    ArrayNode indexes = message.putArray("path");
    verdict.path().ifPresent(path -> addPath(indexes, path));
    return message.toString();
  }

  static String results(int number, Match match, List<Standing> totals, Player reader) {
    ObjectNode message =
        onBoard("results", number, match).put("maximum", match.challenge().maximum());
    ArrayNode standings = message.putArray("standings");
    for (Standing standing : match.standings()) {
      ArrayNode words = addStanding(standings, standing).putArray("words");
      for (PlayedWord word : standing.words()) {
        ObjectNode entry =
            words
                .addObject()
                .put("points", word.points())
                .put("shared", word.isShared())
                .put("counts", word.counts());
        // A bonus word may be offensive, so only its finder sees it.
        if (!word.isBonus() || standing.player().equals(reader.name())) {
          addPath(entry.put("word", word.word()).putArray("path"), word.path());
        }
      }
    }
    ArrayNode sums = message.putArray("totals");
    totals.forEach(total -> addStanding(sums, total));
    addWords(
        message.putArray("missed"),
        match.missed().stream().sorted(ScoredWord.commonFirst()).toList());
    return message.toString();
  }

  static String definition(String word, List<Definition> definitions) {
    ObjectNode message = message("definition").put("word", word);
    ArrayNode senses = message.putArray("senses");
    for (Definition definition : definitions) {
      senses
          .addObject()
          .put("baseWord", definition.baseWord())
          .put("partOfSpeech", definition.partOfSpeech())
          .put("text", definition.text());
    }
    return message.toString();
  }

  /** The request is the type of the refused message, or empty if there is none. */
  static String error(Refusal refusal, String request) {
    return message("error")
        .put("code", spelling(refusal.code()))
        .put("message", refusal.getMessage())
        .put("request", request)
        .toString();
  }

  private static ObjectNode message(String type) {
    return JsonNodeFactory.instance.objectNode().put("type", type);
  }

  private static ObjectNode onBoard(String type, int number, Match match) {
    Board board = match.challenge().board();
    ObjectNode message = message(type).put("round", number);
    ArrayNode tiles = message.putObject("board").put("columns", board.columns()).putArray("tiles");
    board.tiles().forEach(tile -> tiles.add(tile.letters()));
    return message;
  }

  private static ObjectNode addStanding(ArrayNode list, Standing standing) {
    return list.addObject()
        .put("name", standing.player())
        .put("rank", standing.rank())
        .put("score", standing.score());
  }

  private static void addWords(ArrayNode list, List<ScoredWord> words) {
    for (ScoredWord word : words) {
      ObjectNode entry = list.addObject().put("word", word.word()).put("points", word.points());
      addPath(entry.putArray("path"), word.path());
    }
  }

  private static void addPath(ArrayNode indexes, TilePath path) {
    path.cells().forEach(cell -> indexes.add(cell.row() * path.board().columns() + cell.column()));
  }
}
