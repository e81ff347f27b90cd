/** @import { Board } from "./protocol.js" */
import { drawBoard, spell } from "./board.js";
import { byId, typed } from "./dom.js";
import { followPointers, tapWord } from "./drag.js";

const FLASH_MILLIS = 700;
const input = typed("word", HTMLInputElement);

// Pressing a button would take the focus from the input, and so close a phone's keyboard.
byId("guess").addEventListener("mousedown", (event) => {
  if (event.target !== input) event.preventDefault();
});

/** The word being put together, by dragging, tapping or typing. */
export class WordEntry {
  /** @type {number[]} */
  #tapped = [];
  /** The path of the pointer that is down. @type {number[]} */
  #held = [];
  #flash = 0;
  #board;
  #onWord;
  #drawPath;
  #dropPointers;

  /** @param {Board} board @param {(word: string, path?: number[]) => void} onWord */
  constructor(board, onWord) {
    this.#board = board;
    this.#onWord = onWord;
    this.#drawPath = drawBoard(byId("board"), board);
    this.#dropPointers = followPointers(byId("board"), board, {
      onDrag: (path) => this.#drag(path),
      onRelease: (path) => this.#release(path),
      onTap: (tile) => this.#tap(tile),
    });
    byId("guess").onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    byId("clear").onclick = () => this.clear();
    input.oninput = () => {
      this.#tapped = [];
      this.#show();
    };
    document.onkeydown = (event) => this.#press(event);
    this.clear();
  }

  /** Whether a word is being traced on the board, which nothing may then disturb. */
  get isTracing() {
    return this.#path.length > 0;
  }

  get #path() {
    return this.#tapped.length > 0 ? this.#tapped : this.#held;
  }

  clear() {
    this.#dropPointers();
    this.#held = [];
    this.#follow([]);
  }

  /** Focuses the input, except on a touch screen, where the keyboard would cover the board. */
  focus() {
    if (matchMedia("(pointer: fine)").matches) input.focus();
  }

  /** Lights a judged word's path for a moment. @param {number[]} path @param {string} mood */
  flash(path, mood) {
    if (this.isTracing) return;
    clearTimeout(this.#flash);
    this.#drawPath(path, mood);
    this.#flash = setTimeout(() => this.#drawPath([]), FLASH_MILLIS);
  }

  /** A drag always starts a new word, so a stray tap does no harm. @param {number[]} path */
  #drag(path) {
    this.#held = path;
    if (path.length > 1 && this.#tapped.length > 0) this.#follow([]);
    else this.#show();
  }

  /** Submits a dragged word, unless it was dragged back to one tile. @param {number[]} path */
  #release(path) {
    this.#held = [];
    this.#show();
    if (path.length > 1) this.#onWord(spell(this.#board, path), path);
  }

  /** @param {number} tile */
  #tap(tile) {
    this.#held = [];
    const { path, complete } = tapWord(this.#board, this.#tapped, tile);
    if (complete) this.#submit();
    else this.#follow(path);
  }

  #submit() {
    const word = input.value.trim();
    const path = this.#tapped.length > 0 ? this.#tapped : undefined;
    this.#follow([]);
    if (word) this.#onWord(word, path);
  }

  /** Sends keys to the word, even if the input has lost the focus. @param {KeyboardEvent} event */
  #press({ key, ctrlKey, metaKey, target }) {
    if (byId("play").hidden || ctrlKey || metaKey) return;
    if (key === "Escape") this.clear();
    else if (/^(\p{L}|Dead|Backspace)$/u.test(key)) input.focus();
    else if (key === "Enter" && target !== input && !(target instanceof HTMLButtonElement)) {
      this.#submit();
    }
  }

  /** @param {number[]} tapped */
  #follow(tapped) {
    this.#tapped = tapped;
    input.value = spell(this.#board, tapped);
    this.#show();
  }

  #show() {
    clearTimeout(this.#flash);
    this.#drawPath(this.#path);
    // Clears the last word's feedback when a new word starts.
    if (this.isTracing && !byId("trace").textContent) byId("feedback").textContent = "";
    byId("trace").textContent = spell(this.#board, this.#path).toUpperCase();
  }
}
