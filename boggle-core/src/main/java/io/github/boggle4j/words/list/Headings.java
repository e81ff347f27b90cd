package io.github.boggle4j.words.list;

import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.words.list.ListLine.Tail;

/** Tells a title, or a row of headings, from an entry that happens to come first. */
final class Headings {
  private static final String FIRST = "(?i)words?|wordlist|term|lemma|entry";
  private static final String SECOND =
      "(?i)(definitions?|meaning|description|gloss|count|frequency|freq|score|pos|type|length|notes?)"
          + "([^a-z].*)?";

  private Headings() {}

  /** Returns whether a list's first two lines show that it has no title. */
  static boolean areEntries(String first, String second) {
    return Letters.isWord(first) && Letters.isWord(second) && !first.matches(FIRST);
  }

  /** Returns whether the line is a title, judged by how it differs from the entries below it. */
  static boolean isTitle(ListLine line, boolean first, LineCounts below) {
    Tail tail = line.tail();
    boolean oddCase = line.isCapitalised() && below.capitalised == 0;
    boolean oddTail = below.with(tail) == 0;
    boolean exported = tail == Tail.NOTHING && line.text().startsWith("\"");
    if (line.entry().matches(FIRST)
        && (oddCase || oddTail || exported || line.rest().matches(SECOND))) {
      return true;
    }
    boolean aboveNumbers =
        (!line.numbered() && below.numbered == below.lines)
            || (oddTail && tail != Tail.NOTHING && below.isMost(below.with(Tail.NUMBER)));
    return (first && aboveNumbers)
        || (oddCase && tail != Tail.NOTHING && (oddTail || (first && tail == Tail.WORDS)));
  }
}
