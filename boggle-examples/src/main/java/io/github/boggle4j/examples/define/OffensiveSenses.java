package io.github.boggle4j.examples.define;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Word;

/** Recognises the WordNet senses that are slurs, obscenities or sexual slang. */
final class OffensiveSenses {
  /** WordNet 3.1's usage domains: disparagement, ethnic slur and obscenity. */
  private static final Set<Long> USAGE_DOMAINS = Set.of(6730109L, 6731706L, 7139048L);

  private static final Pattern GLOSS_MARKER =
      Pattern.compile(
          "\\((sometimes )?offensive|\\(ethnic slur|slang for sexual"
              + "|(offensive|derogatory|disparaging|pejorative|insulting|obscene|vulgar)"
              + " (term|name|word|slang|reference)");

  private final Map<String, List<String>> unmarkedGlossesByWord = new HashMap<>();

  OffensiveSenses() {
    for (List<String> row : Table.rowsOf("hidden-senses.txt")) {
      for (String word : row.get(0).split(" ", -1)) {
        unmarkedGlossesByWord.computeIfAbsent(word, unused -> new ArrayList<>()).add(row.get(1));
      }
    }
  }

  boolean contains(Word sense, String gloss) throws JWNLException {
    return GLOSS_MARKER.matcher(gloss).find()
        || hasOffensiveUsage(sense.getSynset())
        || unmarkedGlossesByWord.getOrDefault(sense.getLemma(), List.of()).stream()
            .anyMatch(gloss::startsWith);
  }

  private static boolean hasOffensiveUsage(Synset synset) throws JWNLException {
    for (Pointer usage : synset.getPointers(PointerType.USAGE)) {
      if (USAGE_DOMAINS.contains(usage.getTargetOffset())) {
        return true;
      }
    }
    return false;
  }
}
