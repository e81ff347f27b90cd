package io.github.boggle4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.match.Match;
import io.github.boggle4j.match.SharingRule;
import io.github.boggle4j.sound.ToneEvent;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A service can hand the library's results to Jackson as they are. */
class JsonTest {
  private static String json(Object value) throws IOException {
    return new ObjectMapper().writeValueAsString(value);
  }

  @Test
  void jacksonWritesResultsWithoutAModule() throws IOException {
    Challenge challenge = Challenge.of(GameMode.CLASSIC, Board.parse("c a t"), Language.english());
    Match match = Match.start(challenge, SharingRule.CANCEL, List.of("A"));
    String path =
        "\"path\":[{\"row\":0,\"column\":0},{\"row\":0,\"column\":1},{\"row\":0,\"column\":2}]";

    assertThat(json(match.guess("A", "cat"))).contains("\"outcome\":\"ACCEPTED\"", path);
    assertThat(json(challenge.words())).isEqualTo("[{\"word\":\"cat\",\"points\":1," + path + "}]");
    assertThat(json(match.standings())).contains("\"player\":\"A\"", path);
    assertThat(json(ToneEvent.TICK.tones())).contains("\"lengthMillis\":30");
  }
}
