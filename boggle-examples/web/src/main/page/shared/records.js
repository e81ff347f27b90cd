// Shows the best scores: at home, in a round and after it.
/** @import { Game } from "./best.js" */
/** @import { Results, Round, Welcome } from "./protocol.js" */
import { allBestScores, bestScore, submitScore } from "./best.js";
import { byId, element, plural } from "./dom.js";
import { gameLabel } from "./labels.js";
import { pointsOf } from "./standings.js";

/** Names the server's words and house rules, which have best scores of their own. */
export const VARIANT = document.body.dataset.variant ?? "";

/** @param {Round | Results} round @param {Welcome} seat @returns {Game} */
function gameOf({ date, variant = VARIANT }, { mode, seconds }) {
  return { mode, seconds, daily: date !== undefined, variant };
}

/** @param {Game} chosen */
export function showBestAtHome(chosen) {
  const all = allBestScores().map((game) => ({ label: gameLabel(game), points: game.points }));
  all.sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
  const best = bestScore(chosen);
  const none = all.length > 0 ? "No best for these choices" : "No best score yet";
  byId("home-best").textContent = best ? `Best: ${plural(best, "point")}` : none;
  byId("best-scores").hidden = all.length === 0;
  byId("best-list").replaceChildren(
    ...all.map(({ label, points }) =>
      element("li", "row spread", element("span", "", label), element("b", "", String(points))),
    ),
  );
}

/** @param {Round} round @param {Welcome} seat @param {boolean} replay */
export function showScoreToBeat(round, seat, replay) {
  const best = round.shared ? 0 : bestScore(gameOf(round, seat));
  byId("best").textContent = replay ? "Replay" : best ? `Best ${best}` : "";
}

/** @param {Results} results @param {Welcome} seat @param {boolean} replay */
export function recordScore(results, seat, replay) {
  const game = gameOf(results, seat);
  const own = results.standings.find(({ name }) => name === seat.name)?.words ?? [];
  const isBest =
    !replay && !results.shared && submitScore(game, pointsOf(own), `${seat.room}/${results.round}`);
  const best = results.shared ? 0 : bestScore(game);
  const record = best ? `${isBest ? "New best" : "Your best"}: ${plural(best, "point")}` : "";
  byId("results-best").textContent = replay ? `A replay sets no best score. ${record}` : record;
  byId("results-best").dataset.mood = isBest ? "good" : "";
}
