// The names of games, as the home screen's lists have them.
/** @import { Game } from "./best.js" */
import { typed } from "./dom.js";

/** The shipped languages by id, each in its own name. */
export const LANGUAGES = new Map(
  Object.entries({ en: "English", fr: "Français", es: "Español", de: "Deutsch", pt: "Português" }),
);

/** @param {string} id a select @param {string} value */
export function optionText(id, value) {
  const { options } = typed(id, HTMLSelectElement);
  return [...options].find((option) => option.value === value)?.text;
}

/** Returns "Classic: 4×4, 3 minutes". @param {{mode: string, seconds: number}} game */
export function modeAndLength({ mode, seconds }) {
  const length = optionText("seconds", String(seconds)) ?? `${seconds} seconds`;
  return `${optionText("mode", mode) ?? mode}, ${length}`;
}

/** Returns "Classic 3:00", which fits into a phone's header. @param {{mode: string, seconds: number}} game */
export function shortLabel({ mode, seconds }) {
  return `${(optionText("mode", mode) ?? mode).replace(/:.*/, "")} ${clockText(seconds)}`;
}

/** @param {number} seconds */
export const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Names the kind of game that a best score belongs to. @param {Game} game */
export function gameLabel(game) {
  const variants = game.variant.split(".").filter(Boolean).map(variantLabel);
  return [modeAndLength(game), ...(game.daily ? ["daily"] : []), ...variants].join(", ");
}

/** @param {string} part */
function variantLabel(part) {
  const [, kind, value = ""] = /^(\w+)-(.*)/.exec(part) ?? [];
  if (kind === "language") return LANGUAGES.get(value) ?? value;
  return kind === "min" ? `${value}+ letters` : `word list ${value}`;
}
