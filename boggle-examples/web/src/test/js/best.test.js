import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { allBestScores, bestScore, submitScore } from "../../main/page/shared/best.js";
import { emptyStorage, storedSample } from "./storage.js";

const sample = storedSample("page-best-1.json");
const KEY = "boggle.best";
const classic = { mode: "classic", seconds: 180, daily: false, variant: "" };
const daily = { mode: "big", seconds: 60, daily: true, variant: "" };
const french = { ...classic, variant: "language-fr.min-4" };

beforeEach(emptyStorage);

test("version 1 opens whole", () => {
  localStorage.setItem(KEY, sample);
  assert.deepEqual([classic, daily, french].map(bestScore), [31, 12, 7]);
  assert.equal(bestScore({ ...classic, seconds: 60 }), 0);
  assert.deepEqual(allBestScores(), [
    { ...classic, points: 31 },
    { ...daily, points: 12 },
    { ...french, points: 7 },
  ]);
});

test("scores are written as version 1", () => {
  submitScore(classic, 31, "JJCDC/2");
  submitScore(daily, 12, "NVHDM/1");
  submitScore(french, 7, "DWXZK/5");
  assert.equal(localStorage.getItem(KEY), sample);
});

test("only a higher score is a new best, and stays one when its results are shown again", () => {
  localStorage.setItem(KEY, sample);
  assert.equal(submitScore(classic, 31, "BBBBB/1"), false);
  assert.equal(submitScore(classic, 32, "BBBBB/2"), true);
  assert.equal(submitScore(classic, 32, "BBBBB/2"), true);
  assert.deepEqual([classic, daily, french].map(bestScore), [32, 12, 7]);
});

test("a later version is left untouched", () => {
  const later = '{"version":2,"games":[]}';
  localStorage.setItem(KEY, later);
  assert.equal(submitScore(classic, 5, "BBBBB/1"), true);
  assert.equal(bestScore(classic), 5);
  assert.equal(localStorage.getItem(KEY), later);
});

test("a damaged score costs no other", () => {
  localStorage.setItem(KEY, sample.replace("31", '"many"'));
  assert.deepEqual([classic, daily, french].map(bestScore), [0, 12, 7]);
});

test("scores start again after text that cannot be read", () => {
  localStorage.setItem(KEY, sample.slice(0, 40));
  assert.equal(submitScore(classic, 5, "BBBBB/1"), true);
});
