package io.github.boggle4j.examples.definitions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.Exc;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;

/** Finds a word's senses in WordNet and ranks them by how often they are used. Not thread-safe. */
final class WordNet {
  /** How much likelier a word is meant as it stands ("building") than as an inflection. */
  private static final double UNINFLECTED_BIAS = 3;

  /** Each further sense of one entry counts for less, which leaves room for other entries. */
  private static final double FURTHER_SENSE_FACTOR = 0.1;

  /** WordNet often lists a rare unit, coin or number first: "fin" is five there. */
  private static final double UNUSED_QUANTITY_FACTOR = 0.05;

  private static final String ANIMALS = "noun.animal";
  private static final String QUANTITIES = "noun.quantity";

  private static final Pattern EXAMPLES =
      Pattern.compile("[;:,]\\s*(as in )?(e\\.g\\.,? )?\".*|[;:\\s]+$");

  private record Sense(Definition definition, double weight) {}

  private final OffensiveSenses offensiveSenses = new OffensiveSenses();
  private final SenseList everydaySenses = new SenseList("everyday-senses.txt");
  private final Dictionary dictionary;

  WordNet() {
    try {
      dictionary = Dictionary.getDefaultResourceInstance();
    } catch (JWNLException e) {
      throw new IllegalStateException("Cannot load the bundled WordNet", e);
    }
  }

  List<Definition> definitionsOf(String word, int limit) {
    List<Sense> senses = new ArrayList<>();
    try {
      for (POS partOfSpeech : POS.values()) {
        senses.addAll(sensesOf(word, partOfSpeech, UNINFLECTED_BIAS));
        for (String base : basesOf(word, partOfSpeech)) {
          senses.addAll(sensesOf(base, partOfSpeech, 1));
        }
      }
    } catch (JWNLException e) {
      throw new IllegalStateException("Cannot read the bundled WordNet's entry for " + word, e);
    }
    List<Definition> ranked =
        senses.stream()
            .sorted(Comparator.comparingDouble(Sense::weight).reversed())
            .map(Sense::definition)
            .toList();
    return Stream.concat(everyday(word, ranked), ranked.stream()).distinct().limit(limit).toList();
  }

  /**
   * Returns the senses that are listed as everyday ones. A word with senses of its own, such as
   * "moped", does not get those of its base word.
   */
  private Stream<Definition> everyday(String word, List<Definition> senses) {
    boolean hasOwn = senses.stream().anyMatch(sense -> sense.baseWord().equals(word));
    return senses.stream()
        .filter(sense -> !hasOwn || sense.baseWord().equals(word))
        .filter(sense -> everydaySenses.contains(sense.baseWord(), sense.text()));
  }

  private List<String> basesOf(String word, POS partOfSpeech) throws JWNLException {
    // WordNet lists a word as its own exception to say that "seed" does not come from "see".
    Exc irregular = dictionary.getException(partOfSpeech, word);
    if (irregular != null) {
      List<String> bases = irregular.getExceptions();
      return bases.contains(word) ? List.of() : bases;
    }
    for (String base : RegularInflections.possibleBases(word, partOfSpeech)) {
      if (!sensesOf(base, partOfSpeech, 1).isEmpty()) {
        return List.of(base);
      }
    }
    return List.of();
  }

  private List<Sense> sensesOf(String base, POS partOfSpeech, double bias) throws JWNLException {
    IndexWord entry = dictionary.getIndexWord(partOfSpeech, base);
    if (entry == null) {
      return List.of();
    }
    List<Sense> senses = new ArrayList<>();
    double factor = bias;
    for (Synset synset : entry.getSenses()) {
      String gloss = EXAMPLES.matcher(synset.getGloss()).replaceFirst("").strip();
      for (Word word : synset.getWords()) {
        // The index ignores case, but a synset spells names and acronyms with their capitals.
        if (word.getLemma().equals(base) && !offensiveSenses.contains(word, gloss)) {
          Definition definition = new Definition(base, partOfSpeech.getLabel(), gloss);
          // WordNet often lists an animal late, though it is the sense that a child knows.
          double rank = ANIMALS.equals(synset.getLexFileName()) ? bias : factor;
          senses.add(new Sense(definition, rank * uses(word)));
          factor *= FURTHER_SENSE_FACTOR;
        }
      }
    }
    return senses;
  }

  private static double uses(Word word) {
    boolean isQuantity = QUANTITIES.equals(word.getSynset().getLexFileName());
    return word.getUseCount() == 0 && isQuantity ? UNUSED_QUANTITY_FACTOR : word.getUseCount() + 1;
  }
}
