// The desktop's SharedCasesTest runs the same tables, so the two games agree.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dragTo, letGo, tap, tapWord, tileAt, tilesAlong } from "../../main/page/shared/drag.js";
import { noteBoard } from "../../main/page/shared/played.js";
import { wiktionaryAddress } from "../../main/page/shared/wiktionary.js";
import { emptyStorage } from "./storage.js";

const table = (file) =>
  JSON.parse(readFileSync(new URL(`../cases/${file}`, import.meta.url), "utf8"));
const each = (rows, check) => rows.forEach((row) => test(row.why, () => check(row)));

const selections = table("selections.json");
const { board } = selections;

for (const move of [dragTo, tap]) {
  each(selections[move.name], ({ path, tile, gives }) =>
    assert.deepEqual(move(board, path, tile), gives),
  );
}

each(selections.swipes, ({ points, gives }) => {
  const way = points.map(([x, y]) => ({ x, y }));
  const tiles = way.flatMap((to, i) =>
    i === 0 ? [tileAt(board, to)] : tilesAlong(board, way[i - 1], to),
  );
  const path = tiles.reduce((sofar, tile) => dragTo(board, sofar, tile), []);
  assert.deepEqual(letGo(board, path, way.at(-1)), gives);
});

each(selections.words, ({ tiles, gives, complete }) => {
  const word = tiles.reduce(({ path }, tile) => tapWord(board, path, tile), { path: [] });
  assert.deepEqual(word, { path: gives, complete });
});

each(table("replays.json").replays, ({ first, second, isReplay }) => {
  const sent = (text) => ({
    tiles: text.match(/[A-Z][a-z]?(?![LW)])|#/g),
    premiums: text.match(/[DT][LW]/g),
    sidesOnly: text.includes("no diagonals"),
  });
  emptyStorage();
  noteBoard(sent(first), "first");
  assert.equal(noteBoard(sent(second), "second"), isReplay);
});

each(table("wiktionary.json").addresses, ({ language, word, gives }) =>
  assert.equal(wiktionaryAddress(word, language), gives),
);
