package io.github.boggle4j.words;

import io.github.boggle4j.internal.letters.Letters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * What became of a list's entries. Blank lines, comments and repeats do not count as skipped.
 *
 * @param kept the number of distinct words kept
 * @param capitalised how many kept entries were capitalised among lower-case ones
 * @param skipped the skipped entries, by reason
 * @param notes what else a user should know, such as that only the first column was read
 */
public record WordListReport(int kept, int capitalised, List<Skipped> skipped, List<String> notes) {
  /** Copies the lists. */
  public WordListReport {
    skipped = List.copyOf(skipped);
    notes = List.copyOf(notes);
  }

  /** Returns whether nothing was skipped and there are no notes. */
  public boolean isClean() {
    return skipped.isEmpty() && notes.isEmpty();
  }

  /** Returns the whole report on one line. */
  @Override
  public String toString() {
    List<String> line = new ArrayList<>();
    line.add(
        "kept "
            + Letters.plural(kept, "word")
            + (capitalised == 0
                ? ""
                : String.format(Locale.ROOT, " (%,d capitalised)", capitalised)));
    if (!skipped.isEmpty()) {
      line.add(
          skipped.stream()
              .map(Skipped::toString)
              .collect(Collectors.joining(", ", "skipped ", "")));
    }
    line.addAll(notes);
    return String.join("; ", line);
  }

  /**
   * The entries that were skipped for one reason.
   *
   * @param reason a phrase, such as "with an apostrophe"
   * @param count the number of entries
   * @param examples the first few entries, cut short if they are long
   */
  public record Skipped(String reason, int count, List<String> examples) {
    /** Copies the examples. */
    public Skipped {
      examples = List.copyOf(examples);
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT, "%,d %s (%s)", count, reason, Letters.quote(examples.get(0)));
    }
  }
}
