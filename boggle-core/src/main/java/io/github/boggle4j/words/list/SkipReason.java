package io.github.boggle4j.words.list;

import io.github.boggle4j.internal.letters.Letters;

/** Why an entry is not kept. */
enum SkipReason {
  TITLE("as a title"),
  CONTINUATION("as the rest of a definition"),
  NUMBERED("after a number"),
  APOSTROPHE("with an apostrophe"),
  HYPHEN("with a hyphen"),
  DIGIT("with a digit"),
  PHRASE("with several words"),
  UNREADABLE("with broken encoding"),
  SYMBOL("with other symbols"),
  TOO_LONG("over " + Letters.MAX_WORD + " letters"),
  CAPITALISED("as capitalised");

  private final String phrase;

  SkipReason(String phrase) {
    this.phrase = phrase;
  }

  /** Takes an entry that is not a word. */
  static SkipReason of(String entry) {
    if (entry.indexOf('\uFFFD') >= 0) {
      return UNREADABLE;
    } else if (entry.chars().anyMatch(c -> Letters.isSpace((char) c))) {
      return PHRASE;
    } else if (entry.chars().anyMatch(Letters::isApostrophe)) {
      return APOSTROPHE;
    } else if (entry.chars().anyMatch(c -> Character.getType(c) == Character.DASH_PUNCTUATION)) {
      return HYPHEN;
    }
    return entry.chars().anyMatch(Character::isDigit) ? DIGIT : SYMBOL;
  }

  @Override
  public String toString() {
    return phrase;
  }
}
