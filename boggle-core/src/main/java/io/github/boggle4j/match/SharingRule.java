package io.github.boggle4j.match;

/** What a word is worth when several players find it. */
public enum SharingRule {
  /** It scores for none of them: the rule on the box. */
  CANCEL,
  /** It scores for each of them. */
  EVERYONE,
  /** It scores for the one who found it first. */
  FIRST_FINDER,
  /** The players are one team: a word can be found once, and all have the team's score. */
  COOPERATE
}
