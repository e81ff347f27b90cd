// SelectionsTest runs the same cases on the library, so the page and the library agree.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dragTo, tap } from "../../main/resources/io/github/boggle4j/examples/host/drag.js";

const table = new URL(
  "../resources/io/github/boggle4j/examples/host/selections.json",
  import.meta.url,
);
const cases = JSON.parse(readFileSync(table, "utf8"));

for (const move of [dragTo, tap]) {
  for (const { why, path, tile, gives } of cases[move.name]) {
    test(`${move.name}: ${why}`, () => assert.deepEqual(move(cases.board, path, tile), gives));
  }
}
