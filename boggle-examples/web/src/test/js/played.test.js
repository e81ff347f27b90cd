import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { noteBoard } from "../../main/page/shared/played.js";
import { emptyStorage, storedSample } from "./storage.js";

const sample = storedSample("page-played-1.json");
const KEY = "boggle.played";
const cats = { tiles: ["c", "a", "t", "s"] };
const blocked = { tiles: ["qu", "e", "", "t"] };

beforeEach(emptyStorage);

test("a board is a replay in any round but its first", () => {
  localStorage.setItem(KEY, sample);
  assert.equal(noteBoard(cats, "JJCDC/2"), false);
  assert.equal(noteBoard(cats, "BBBBB/1"), true);
  assert.equal(noteBoard(blocked, "BBBBB/2"), true);
  assert.equal(localStorage.getItem(KEY), sample);
});

test("boards are written as version 1", () => {
  assert.equal(noteBoard(cats, "JJCDC/2"), false);
  assert.equal(noteBoard(blocked, "NVHDM/1"), false);
  assert.equal(localStorage.getItem(KEY), sample);
});
