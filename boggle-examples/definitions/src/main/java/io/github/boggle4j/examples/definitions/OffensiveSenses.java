package io.github.boggle4j.examples.definitions;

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

  private final SenseList unmarked = new SenseList("hidden-senses.txt");

  boolean contains(Word sense, String gloss) throws JWNLException {
    return GLOSS_MARKER.matcher(gloss).find()
        || hasOffensiveUsage(sense.getSynset())
        || unmarked.contains(sense.getLemma(), gloss);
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
