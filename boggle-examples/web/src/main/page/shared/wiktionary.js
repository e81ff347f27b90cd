import { element } from "./dom.js";

/**
 * Returns a word's URL. A language id such as ru or pt_br picks that edition; any other id gets the
 * English one, which covers all languages.
 * @param {string} spelling
 * @param {string} [language]
 */
export function wiktionaryAddress(spelling, language = "") {
  const edition = /^[a-z]{2}(_[a-z]{2})?$/.test(language) ? language.slice(0, 2) : "en";
  return `https://${edition}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`;
}

/** @param {string} spelling @param {string} [language] */
export function wiktionaryLink(spelling, language) {
  const link = Object.assign(document.createElement("a"), {
    href: wiktionaryAddress(spelling, language),
    target: "_blank",
    rel: "noreferrer",
    textContent: "Open in Wiktionary",
  });
  return element("p", "", link);
}
