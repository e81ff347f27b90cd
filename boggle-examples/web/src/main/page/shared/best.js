// The best score of each kind of game. docs/multiplayer.md describes how it is stored.
import { versioned } from "./storage.js";

/**
 * @typedef {{mode: string, seconds: number, daily: boolean, variant: string}} Game
 * @typedef {Record<string, {points: number, round: string}>} Scores
 */

const stored = versioned("best", 1);

/** @param {Game} game */
function keyOf({ mode, seconds, daily, variant }) {
  return [mode, `${seconds}s`, daily ? "daily" : "", variant].filter(Boolean).join("/");
}

/** @param {string} key @returns {Game} */
function gameOf(key) {
  const [mode = "", length = "", ...rest] = key.split("/");
  const variant = rest.find((part) => part !== "daily") ?? "";
  return { mode, seconds: parseInt(length), daily: rest.includes("daily"), variant };
}

/** @returns {Scores} */
function scores() {
  const rows = Object.entries(stored.read().scores ?? {});
  return Object.fromEntries(rows.filter(([, best]) => Number.isInteger(best?.points)));
}

/** @param {Game} game */
export const bestScore = (game) => scores()[keyOf(game)]?.points ?? 0;

export const allBestScores = () =>
  Object.entries(scores()).map(([key, { points }]) => ({ ...gameOf(key), points }));

/**
 * Returns whether this round holds the best score, so the answer is the same after a reload.
 * @param {Game} game
 * @param {number} points
 * @param {string} round tells this round from every other
 */
export function submitScore(game, points, round) {
  if (points > bestScore(game)) {
    stored.write({ scores: { ...scores(), [keyOf(game)]: { points, round } } });
  }
  const best = scores()[keyOf(game)];
  return best?.round === round && best.points === points;
}
