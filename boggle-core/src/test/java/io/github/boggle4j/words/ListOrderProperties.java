package io.github.boggle4j.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ListOrderProperties {
  /** Each form of line holds words for %s. Those that begin with ! are to be skipped. */
  enum Form {
    PLAIN("", "", "%s", "%s", "%s", "%s", "%s 12", "!%s cream", "!%s:up", "!7 %s"),
    NAMES("", "", "%s", "^%s", "%s # a remark"),
    COUNTS("", "", "%s 12", "%s\t0.5", "^%s 7", "!%s cream 3"),
    RANKS("", "", "900 %s", "70.5 %s", "  3. %s", "1,%s,99"),
    DEFINITIONS("", "", "%s a pet, or so [n -S]", "%s <cat=n> [n]", "%s {dog=n} [n]", "%s to go"),
    GLOSSES("", "", "%s\ta pet", "%s: a pet", "%s - a pet", "%s", "!%s cream\ta sweet"),
    TABLE("word,meaning\n", "", "%s,noun", "%s,\"a\npet\"", "%s,a pet,N", "!%s cream,a sweet"),
    WRAPPED("", "", "%s, %s, %s, %s,", "%s,%s,%s,%s,%s,"),
    JSON("[\n", "\"\"]", "\"%s\",", "!\"%s cream\","),
    JSON_OBJECT("{\n", "\"\": 0}", "\"%s\": 1,", "\"%s\": \"a pet\",");

    final String start;
    final String end;
    final String lines;

    Form(String start, String end, String... lines) {
      this.start = start;
      this.end = end;
      this.lines = String.join("¶", lines);
    }
  }

  @Property(seed = "1", tries = 300)
  void aListGivesItsWordsInAnyOrder(
      @ForAll Form form, @ForAll @IntRange(min = 2, max = 250) int each, @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    TreeSet<String> words = new TreeSet<>();
    List<String> lines = new ArrayList<>();
    for (String pattern : form.lines.split("¶", -1)) {
      for (int i = 0; i < each; i++) {
        String line = pattern.replace("!", "");
        while (line.contains("%s")) {
          String word = "z" + letters(random);
          line = line.replace("^%s", "Z" + word.substring(1)).replaceFirst("%s", word);
          if (!pattern.startsWith("!")) {
            words.add(word);
          }
        }
        lines.add(line + "\n");
      }
    }
    // First with like lines together, which misleads any look at only the start.
    for (int order = 0; order < 4; order++) {
      String text = form.start + String.join("", lines) + form.end;
      InputStream in = new ByteArrayInputStream(text.getBytes(UTF_8));
      assertThat(WordListReader.standard().read(in, "list").words()).isEqualTo(List.copyOf(words));
      if (order == 0) {
        Collections.reverse(lines);
      } else {
        Collections.shuffle(lines, random);
      }
    }
  }

  private static String letters(Random random) {
    return new String(random.ints(5, 'a', 'z' + 1).toArray(), 0, 5);
  }
}
