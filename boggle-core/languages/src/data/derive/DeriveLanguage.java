import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.github.boggle4j.text.Folding;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes one language's words.txt and hidden.txt from the sources that derive.sh has unpacked.
 *
 * <p>words.txt has one line for each folded word: its spellings, the usual one first, and a * if it
 * is common.
 */
final class DeriveLanguage {
  private static final Pattern LIKELY_CUSS = Pattern.compile("(?m)^  '?([^':\n]+)'?: [12],?$");

  /** A capital inside a word marks an abbreviation or a brand, and so does the lack of a vowel. */
  private static final Pattern WRITTEN_WORD = Pattern.compile("\\p{L}\\p{Ll}+");

  private static final Pattern PLAYABLE = Pattern.compile("[a-zñ]*[aeiouy][a-zñ]*");

  private final Sources sources;
  private final Review review;

  private DeriveLanguage(Sources sources, Review review) {
    this.sources = sources;
    this.review = review;
  }

  public static void main(String[] idSourcesAndFolder) throws IOException {
    Path folder = Path.of(idSourcesAndFolder[2]);
    Properties settings = new Properties();
    try (Reader in = Files.newBufferedReader(folder.resolve("language.properties"))) {
      settings.load(in);
    }
    Sources sources =
        new Sources(
            idSourcesAndFolder[0],
            Path.of(idSourcesAndFolder[1]),
            Folding.parse(settings.getProperty("folding")));
    new DeriveLanguage(sources, Review.read(folder.resolve("review.txt"))).writeTo(folder);
  }

  private void writeTo(Path folder) throws IOException {
    List<Form> forms = forms();
    Map<String, String> words = spellings(forms);
    Set<String> common = new CommonWords(sources).among(forms, review);
    List<String> hidden = hidden(words.keySet());
    Files.write(
        folder.resolve("words.txt"),
        words.keySet().stream()
            .map(word -> words.get(word) + (common.contains(word) ? "*" : ""))
            .toList());
    Files.write(folder.resolve("hidden.txt"), hidden);
    common.retainAll(words.keySet());
    System.out.printf(
        "%s: %d words, %d common, %d hidden%n",
        sources.id, words.size(), common.size(), hidden.size());
  }

  private List<Form> forms() throws IOException {
    Stream<Form> found =
        switch (sources.id) {
          case "fr" -> Stream.concat(French.forms(sources), review.added().stream());
          case "es" -> Stream.concat(Spanish.forms(sources), review.added().stream());
          case "de" -> German.forms(sources, review);
          default -> Stream.concat(Portuguese.forms(sources), review.added().stream());
        };
    Set<String> omitted = Set.copyOf(review.words("omit"));
    return found
        .filter(form -> !omitted.contains(form.lemma()) && !omitted.contains(form.written()))
        .filter(
            form ->
                WRITTEN_WORD.matcher(form.written()).matches()
                    && PLAYABLE.matcher(sources.folding.fold(form.written())).matches())
        .toList();
  }

  /** Returns the spellings of each folded word, parted by spaces. */
  private Map<String, String> spellings(List<Form> forms) {
    Map<String, List<Form>> alike =
        forms.stream().collect(groupingBy(form -> sources.folding.fold(form.written())));
    Comparator<Form> best =
        Comparator.<Form>comparingInt(form -> sources.place(form.written()))
            .thenComparingInt(Form::preference)
            .thenComparingLong(form -> form.written().chars().filter(c -> c > 'z').count())
            .thenComparing(Form::written);
    Map<String, String> words = new TreeMap<>();
    alike.forEach((word, same) -> words.put(word, Collections.min(same, best).written()));
    review.words("write").forEach(written -> words.replace(sources.folding.fold(written), written));
    words.replaceAll((word, usual) -> withOthers(usual, alike.get(word).stream().sorted(best)));
    return words;
  }

  /**
   * Players type in any case, so of spellings that differ only in their capitals the best stays.
   * They are written in the order that a pack gives them.
   */
  private static String withOthers(String usual, Stream<Form> bestFirst) {
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    seen.add(usual);
    Stream<String> others = bestFirst.map(Form::written).filter(seen::add);
    return Stream.concat(Stream.of(usual), others.sorted(Comparator.reverseOrder()))
        .collect(joining(" "));
  }

  /** Returns the words to hide, and fails if the review passes over one that a public list has. */
  private List<String> hidden(Set<String> words) {
    String id = sources.id;
    Predicate<String> hide = review.matcher("hide");
    List<String> listed = new ArrayList<>(sources.strings("naughty-words/" + id + ".json"));
    for (String file : List.of("cuss/" + id + ".js", "cuss/" + id + "-" + id + ".js")) {
      if (Files.exists(sources.folder.resolve(file))) {
        listed.addAll(sources.find(LIKELY_CUSS, file));
      }
    }
    Set<String> unreviewed = new TreeSet<>(sources.folded(listed.stream()));
    unreviewed.retainAll(words);
    unreviewed.removeIf(hide.or(review.matcher("show")));
    if (!unreviewed.isEmpty()) {
      throw new IllegalStateException(
          "review.txt must hide or show " + String.join(" ", unreviewed));
    }
    return words.stream().filter(hide).toList();
  }
}
