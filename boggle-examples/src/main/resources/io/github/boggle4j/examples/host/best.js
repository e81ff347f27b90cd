// The best score of each kind of game. docs/multiplayer.md describes how it is stored.
import { recall, remember } from "./storage.js";

/**
 * @typedef {{mode: string, seconds: number, daily: boolean, variant: string}} Game
 * @typedef {Record<string, {points: number, round: string}>} Scores
 */

const VERSION = 1;

/** @param {Game} game */
function keyOf({ mode, seconds, daily, variant }) {
  return [mode, `${seconds}s`, daily ? "daily" : "", variant].filter(Boolean).join("/");
}

/** What a later release stored is left alone, and scores then last as long as the tab. */
function area() {
  return recall("localStorage", "best")?.version > VERSION ? "sessionStorage" : "localStorage";
}

/** @returns {Scores} */
function scores() {
  const stored = recall(area(), "best");
  const rows = stored?.version === VERSION ? Object.entries(stored.scores ?? {}) : [];
  return Object.fromEntries(rows.filter(([, best]) => Number.isInteger(best?.points)));
}

/** @param {Game} game */
export const bestScore = (game) => scores()[keyOf(game)]?.points ?? 0;

/**
 * Returns whether this round holds the best score, so the answer is the same after a reload.
 * @param {Game} game
 * @param {number} points
 * @param {string} round tells this round from every other
 */
export function submitScore(game, points, round) {
  if (points > bestScore(game)) {
    const updated = { ...scores(), [keyOf(game)]: { points, round } };
    remember(area(), "best", { version: VERSION, scores: updated });
  }
  const best = scores()[keyOf(game)];
  return best?.round === round && best.points === points;
}
