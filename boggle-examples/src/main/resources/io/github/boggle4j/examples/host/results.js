/** @import { Definition, PlayedWord, Results, Word } from "./protocol.js" */
import { drawBoard } from "./board.js";
import { byId, element, nameNode, plural, showScreen } from "./dom.js";

const SETTLE_MILLIS = 1500;

let chosenWord = "";

/** @param {Results} results @param {string} ownName @param {(word: string) => void} define */
export function showResults(results, ownName, define) {
  const drawPath = drawBoard(byId("results-board"), results.board);

  /** @param {Word | PlayedWord} entry */
  function wordButton(entry) {
    const { word, path, points } = entry;
    const struck = "counts" in entry && !entry.counts;
    const label = element(struck ? "s" : "span", "", word ?? "(hidden)");
    const note = !struck && "shared" in entry && entry.shared ? " · shared" : "";
    const worth = struck ? "" : element("b", "", points + note);
    const button = element("button", struck ? "quiet" : "", label, worth);
    button.toggleAttribute("disabled", !word);
    button.addEventListener("click", () => {
      if (!word || !path) return;
      chosenWord = word;
      byId("word-lists").querySelector("[aria-current]")?.removeAttribute("aria-current");
      button.setAttribute("aria-current", "true");
      drawPath(path);
      byId("definition").replaceChildren(element("h2", "", word));
      define(word);
    });
    return button;
  }

  /** @param {(Word | PlayedWord)[]} words @param {...(Node | string)} title */
  function wordList(words, ...title) {
    const buttons = element("div", "chips", ...words.map(wordButton));
    return element("section", "card", element("h2", "", ...title), buttons);
  }

  byId("word-lists").replaceChildren(
    ...results.standings.map(({ name, words }) =>
      wordList(words, nameNode(name), `: ${plural(words.length, "word")}`),
    ),
    wordList(results.missed, `Missed: ${plural(results.missed.length, "word")}, common ones first`),
  );
  showStandings(results, ownName);
  chosenWord = "";
  byId("definition").replaceChildren(
    element("p", "quiet", "Pick a word to see its path and meaning."),
  );
  showScreen("results");
  byId("results").scrollTop = 0;
  // A late tap meant for the board must not start the next round for everyone.
  byId("next").toggleAttribute("disabled", true);
  setTimeout(() => byId("next").toggleAttribute("disabled", false), SETTLE_MILLIS);
}

/** @param {Results} results @param {string} ownName */
function showStandings({ round, maximum, standings, totals }, ownName) {
  byId("results-title").textContent = `Round ${round}: the board held ${plural(maximum, "point")}`;
  const rows = standings.map(({ name, rank, score }) => {
    const total = totals.find((entry) => entry.name === name)?.score ?? score;
    const cells = [String(rank), nameNode(name), String(score), String(total)];
    return element(
      "tr",
      name === ownName ? "you" : "",
      ...cells.map((cell) => element("td", "", cell)),
    );
  });
  byId("standings").replaceChildren(...rows);
}

/** @param {Definition} definition */
export function showDefinition({ word, senses }) {
  if (word !== chosenWord) return;
  const lines = senses.map(({ baseWord, partOfSpeech, text }) => {
    const label = baseWord === word ? partOfSpeech : `${baseWord}, ${partOfSpeech}`;
    return element("p", "", element("i", "quiet", label), ` ${text}`);
  });
  if (lines.length === 0) lines.push(element("p", "quiet", "There is no definition of this word."));
  byId("definition").replaceChildren(element("h2", "", word), ...lines);
}
