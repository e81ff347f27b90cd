import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Brazil's dictionary, and the words and spellings that only Portugal's list has. */
final class Portuguese {
  /**
   * Of the dictionary's millions of forms, those of longer stems are kept only if they are in use.
   */
  private static final int SHORT_STEM = 6;

  private Portuguese() {}

  static Stream<Form> forms(Sources sources) {
    List<String> entries = sources.read("pt/usr/share/dict/portuguese").lines().toList();
    List<String> european =
        entries.stream().filter(word -> Character.isLowerCase(word.charAt(0))).toList();
    Set<String> inPortugal = sources.folded(european.stream());
    Set<String> capitalised =
        sources.folded(entries.stream().filter(word -> Character.isUpperCase(word.charAt(0))));
    List<Form> all = sources.hunspell(flags -> true);
    Set<String> frequent = Set.copyOf(sources.spokenAndWritten());
    Set<String> inUse =
        all.stream()
            .filter(form -> frequent.contains(form.written()))
            .map(Form::lemma)
            .collect(toSet());
    Map<String, Long> formCounts = all.stream().collect(groupingBy(Form::lemma, counting()));
    // It has names in lower case, which show by having no other form, or a plural at most.
    Predicate<String> isName =
        lemma ->
            formCounts.get(lemma) <= 2
                && (capitalised.contains(sources.folding.fold(lemma))
                    || (formCounts.get(lemma) == 1 && sources.isName(lemma)));
    Predicate<String> isWanted =
        lemma -> (lemma.length() <= SHORT_STEM || inUse.contains(lemma)) && !isName.test(lemma);
    List<Form> brazilian =
        all.stream()
            .filter(
                form ->
                    inPortugal.contains(sources.folding.fold(form.written()))
                        || isWanted.test(form.lemma()))
            .toList();
    Set<String> known = brazilian.stream().map(Form::written).collect(toSet());
    return Stream.concat(
        brazilian.stream(),
        european.stream()
            .filter(word -> !known.contains(word))
            .map(word -> new Form(word, word, 1)));
  }
}
