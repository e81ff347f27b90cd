package io.github.boggle4j.internal.pack;

/** A way in which a game's language differs from the shipped one. Saves store these names. */
public enum Change {
  PACK("Language.read or Language.of"),
  DICTIONARY("withDictionary"),
  WORDS("withWords"),
  COMMON_WORDS("withCommonWords"),
  HIDDEN_WORDS("withHiddenWords"),
  DICE("withDice");

  /** The call that makes this change. */
  public final String call;

  Change(String call) {
    this.call = call;
  }
}
