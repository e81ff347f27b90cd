package io.github.boggle4j.examples.definitions;

/**
 * One sense of a word.
 *
 * @param baseWord the word that is defined, in lower case: "leaf" for "leaves"
 * @param partOfSpeech spelt out in lower case, such as "noun" or "preposition"
 * @param text the meaning, without example sentences
 */
public record Definition(String baseWord, String partOfSpeech, String text) {}
