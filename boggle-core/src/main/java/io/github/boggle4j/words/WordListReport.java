package io.github.boggle4j.words;

import io.github.boggle4j.text.internal.Letters;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * What became of a list's entries. Blank lines, comments and repeats do not count as skipped.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class WordListReport {
  private final int kept;
  private final int capitalised;
  private final List<Skipped> skipped;
  private final List<String> notes;

  WordListReport(int kept, int capitalised, List<Skipped> skipped, Collection<String> notes) {
    this.kept = kept;
    this.capitalised = capitalised;
    this.skipped = List.copyOf(skipped);
    this.notes = List.copyOf(notes);
  }

  /** Returns the number of distinct words kept. */
  public int kept() {
    return kept;
  }

  /** Returns how many kept entries were capitalised among lower-case ones. */
  public int capitalised() {
    return capitalised;
  }

  /** Returns the skipped entries, by reason. */
  public List<Skipped> skipped() {
    return skipped;
  }

  /** Returns what else a user should know, such as that Hunspell affixes were not expanded. */
  public List<String> notes() {
    return notes;
  }

  /** Returns whether nothing was skipped and there are no notes. */
  public boolean isClean() {
    return skipped.isEmpty() && notes.isEmpty();
  }

  /** Returns the whole report on one line. */
  @Override
  public String toString() {
    StringJoiner line = new StringJoiner("; ");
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
    notes.forEach(line::add);
    return line.toString();
  }

  /** The entries that were skipped for one reason. */
  public static final class Skipped {
    private final String reason;
    private final int count;
    private final List<String> examples;

    Skipped(String reason, int count, List<String> examples) {
      this.reason = reason;
      this.count = count;
      this.examples = List.copyOf(examples);
    }

    /** Returns the reason as a phrase, such as "with an apostrophe". */
    public String reason() {
      return reason;
    }

    /** Returns the number of entries. */
    public int count() {
      return count;
    }

    /** Returns the first few entries, cut short if they are long. */
    public List<String> examples() {
      return examples;
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT, "%,d %s (%s)", count, reason, Letters.quote(examples.get(0)));
    }
  }
}
