package io.github.boggle4j.words.list;

import io.github.boggle4j.words.list.Shape.Tail;
import java.util.Locale;
import java.util.Set;

/** Tells a title, or a row of headings, from an entry that happens to come first. */
final class Headings {
  private static final Set<String> FIRST =
      Set.of("word", "words", "wordlist", "term", "lemma", "entry");
  private static final Set<String> SECOND =
      Set.of(
          ("definition definitions meaning description gloss count frequency freq score pos type"
                  + " length note notes")
              .split(" "));

  private Headings() {}

  /** A title is unlike every entry below it. */
  static boolean isTitle(String text, boolean first, Census below) {
    ListLine line = ListLine.of(text, false, false);
    Tail tail = line.shape().tail();
    boolean oddCase = line.shape().capitalised() && below.count(Shape::capitalised) == 0;
    boolean oddTail = below.count(tail) == 0;
    if (FIRST.contains(line.entry().toLowerCase(Locale.ROOT))) {
      String second = line.rest().split("[^A-Za-z]", 2)[0].toLowerCase(Locale.ROOT);
      boolean exported = tail == Tail.NOTHING && text.startsWith("\"");
      if (oddCase || oddTail || SECOND.contains(second) || exported) {
        return true;
      }
    }
    boolean aboveNumbers =
        (!line.shape().numbered() && below.count(shape -> !shape.numbered()) == 0)
            || (oddTail
                && tail != Tail.NOTHING
                && below.most(shape -> shape.tail() == Tail.NUMBER));
    return (first && aboveNumbers)
        || (oddCase && tail != Tail.NOTHING && (oddTail || (first && tail == Tail.WORDS)));
  }
}
