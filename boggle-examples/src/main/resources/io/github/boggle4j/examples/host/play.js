/** @import { Guess, Player, Round, Verdict, Word } from "./protocol.js" */
import { drawBoard } from "./board.js";
import { byId, element, plural, showScreen, typed } from "./dom.js";
import { followDrags } from "./drag.js";
import { playerChip } from "./lobby.js";
import { sound } from "./sound.js";

const FLASH_MILLIS = 700;
const input = typed("word", HTMLInputElement);

// Pressing the button would take the focus from the input, and so close a phone's keyboard.
byId("guess").addEventListener("mousedown", (event) => {
  if (event.target !== input) event.preventDefault();
});

// A letter belongs to the word, even after a drag or a button has taken the focus.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (!byId("play").hidden && /^\p{L}$/u.test(key) && !ctrlKey && !metaKey) input.focus();
});

/** The screen of one round. */
export class Play {
  #dragging = false;
  #flash = 0;
  #round;
  #asTeam;
  #drawPath;

  /** @param {Round} round @param {boolean} asTeam @param {(guess: Guess) => void} send */
  constructor(round, asTeam, send) {
    this.#round = round;
    this.#asTeam = asTeam;
    this.#drawPath = drawBoard(byId("board"), round.board);
    followDrags(
      byId("board"),
      round.board,
      (path) => this.#showDrag(path),
      (path) => {
        this.#showDrag([]);
        if (path.length > 1) send({ type: "guess", path });
        if (path.length === 1) say("Drag across the tiles, or type");
      },
    );
    byId("guess").onsubmit = (event) => {
      event.preventDefault();
      if (input.value.trim()) send({ type: "guess", word: input.value });
      input.value = "";
    };
    this.#showWords();
    say(`Round ${round.round}: words of ${plural(round.minLength, "letter")} or more`);
    // Half a word survives a reconnection, but not the end of its round.
    if (byId("play").hidden) input.value = "";
    showScreen("play");
    // On a phone, the keyboard would cover the board.
    if (matchMedia("(pointer: fine)").matches) input.focus();
  }

  /** @param {number[]} path */
  #showDrag(path) {
    clearTimeout(this.#flash);
    this.#dragging = path.length > 0;
    this.#drawPath(path);
    say(path.map((tile) => this.#round.board.tiles[tile]?.toUpperCase()).join(""));
  }

  /** @param {Verdict} verdict */
  showVerdict(verdict) {
    const accepted = verdict.outcome === "accepted";
    const mood = accepted ? "good" : "bad";
    if (accepted) {
      this.#round.words.push(verdict);
      this.#showWords();
    }
    sound(accepted ? "found" : "wrong");
    say(`${verdict.word.toUpperCase()} ${this.#explain(verdict)}`, mood);
    if (!this.#dragging) {
      clearTimeout(this.#flash);
      this.#drawPath(verdict.path, mood);
      this.#flash = setTimeout(() => this.#drawPath([]), FLASH_MILLIS);
    }
  }

  /** @param {Verdict} verdict */
  #explain({ outcome, points }) {
    /** @type {Record<string, string>} */
    const phrases = {
      accepted: `+${points}`,
      over: "came too late",
      "too-short": `is too short: use ${plural(this.#round.minLength, "letter")} or more`,
      "not-on-board": "is not on the board",
      "already-found": this.#asTeam ? "was already found by your team" : "was already found",
      "not-a-word": "is not in the dictionary",
    };
    return phrases[outcome] ?? "was refused";
  }

  #showWords() {
    const { words } = this.#round;
    const points = words.reduce((sum, word) => sum + word.points, 0);
    byId("score").textContent = `${plural(words.length, "word")} · ${plural(points, "point")}`;
    byId("found").replaceChildren(...words.map(wordChip).reverse());
  }
}

/** @param {Word} found */
function wordChip({ word, points }) {
  return element("li", "", word, element("b", "", String(points)));
}

/** @param {string} text */
export function say(text, mood = "") {
  byId("feedback").textContent = text;
  byId("feedback").dataset.mood = mood;
}

/** @param {Player[]} opponents */
export function showOpponents(opponents) {
  byId("opponents").replaceChildren(
    ...opponents.map((player) => playerChip(player, element("b", "", String(player.wordCount)))),
  );
}
