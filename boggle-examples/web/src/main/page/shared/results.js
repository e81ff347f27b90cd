/** @import { Definition, PlayedWord, Results, Welcome, Word } from "./protocol.js" */
import { drawBoard } from "./board.js";
import { byId, element, nameNode, plural, showScreen, written } from "./dom.js";
import { showStandings } from "./standings.js";
import { wiktionaryLink } from "./wiktionary.js";

const PAUSE_MILLIS = 1500;

/** The screen after a round: the standings, and every word with its path and meaning. */
export class Review {
  #chosenWord = "";
  #results;
  #rule;
  #define;
  #drawPath;

  /** @param {Results} results @param {Welcome} seat @param {(word: string) => void} [define] */
  constructor(results, seat, define) {
    this.#results = results;
    this.#rule = seat.rule;
    this.#define = results.language === "en" ? define : undefined;
    this.#drawPath = drawBoard(byId("results-board"), results.board);
    showStandings(results, seat);
    const { standings, missed } = results;
    const order = missed.some(({ rare }) => rare) ? ", rare ones last" : "";
    byId("word-lists").replaceChildren(
      ...standings.map(({ name, words }) =>
        this.#list(words, nameNode(name), `: ${plural(words.length, "word")}`),
      ),
      this.#list(missed, `Missed: ${plural(missed.length, "word")}${order}`),
    );
    byId("inspector").classList.add("unused");
    byId("definition").replaceChildren();
    showScreen("results");
    byId("sheet").scrollTop = 0;
    // Someone who is still tapping out a word must not start the next round for everyone.
    byId("next").toggleAttribute("disabled", true);
    setTimeout(() => byId("next").toggleAttribute("disabled", false), PAUSE_MILLIS);
  }

  get number() {
    return this.#results.round;
  }

  /** Asks again for the meaning that a lost connection may have swallowed. */
  catchUp() {
    if (this.#chosenWord) this.#define?.(this.#chosenWord);
  }

  /** @param {Definition} definition */
  showDefinition({ word, senses }) {
    if (word !== this.#chosenWord) return;
    const lines = senses.map(({ baseWord, partOfSpeech, text }) => {
      const label = baseWord === word ? partOfSpeech : `${baseWord}, ${partOfSpeech}`;
      return element("p", "", element("i", "quiet", label), ` ${text}`);
    });
    if (lines.length === 0) lines.push(wiktionaryLink(word));
    byId("definition")
      .querySelector("div")
      ?.replaceChildren(...lines);
  }

  /** @param {(Word | PlayedWord)[]} words @param {...(Node | string)} title */
  #list(words, ...title) {
    const buttons = element("div", "chips", ...words.map((word) => this.#button(word)));
    return element("section", "card", element("h2", "", ...title), buttons);
  }

  /** @param {Word | PlayedWord} entry */
  #button(entry) {
    const struck = "counts" in entry && !entry.counts;
    const remark = this.#remark(entry);
    const button = element(
      "button",
      struck || "rare" in entry ? "quiet" : "",
      element(struck ? "s" : "span", "", written(entry)),
      struck ? "" : element("b", "", String(entry.points)),
      remark.length > 0 ? element("i", "quiet", ...remark) : "",
    );
    button.toggleAttribute("disabled", !entry.word);
    button.addEventListener("click", () => this.#choose(entry, button));
    return button;
  }

  /** Says why a word is struck out, or what else sets it apart. @param {Word | PlayedWord} entry */
  #remark(entry) {
    if (!("counts" in entry)) return entry.rare ? ["rare"] : [];
    if (this.#rule !== "first-finder") return entry.shared ? ["shared"] : [];
    if (entry.counts) return entry.shared ? ["first"] : [];
    const first = this.#results.standings.find(({ words }) =>
      words.some(({ word, counts }) => counts && word && word === entry.word),
    );
    return first ? [nameNode(first.name), " was first"] : ["found later"];
  }

  /** @param {Word | PlayedWord} entry @param {HTMLElement} button */
  #choose(entry, button) {
    if (!entry.word || !entry.path) return;
    this.#chosenWord = entry.word;
    byId("word-lists").querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    this.#drawPath(entry.path);
    const link = this.#define ? "" : wiktionaryLink(written(entry), this.#results.language);
    byId("definition").replaceChildren(element("h2", "", written(entry)), element("div", "", link));
    byId("inspector").classList.remove("unused");
    // On a phone, the panel that just opened may have pushed the button out of view.
    button.scrollIntoView({ block: "nearest" });
    this.#define?.(entry.word);
  }
}
