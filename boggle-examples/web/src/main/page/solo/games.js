// The games that this browser keeps. docs/platforms.md describes how they are stored.
/** @import { Options } from "../shared/protocol.js" */
import { LANGUAGES } from "../shared/labels.js";
import { versioned } from "../shared/storage.js";

/**
 * @typedef {{match: string, finishedEarly: boolean}} Save
 * @typedef {{token: string, options: Options & {language: string}, round: number, earlierPoints: number,
 *   savedAt: number} & Save} Game
 */

const GAMES_KEPT = 20;

const solo = versioned("solo", 1);

/** @returns {{language: string, games: Game[]}} the latest game first */
function stored() {
  const { language = "en", games } = solo.read();
  return { language, games: [games].flat().filter((game) => game?.token) };
}

/** @param {Partial<ReturnType<typeof stored>>} change */
const store = (change) => solo.write({ ...stored(), ...change });

export function chosenLanguage() {
  const { language } = stored();
  return LANGUAGES.has(language) ? language : "en";
}

/** Names a language's best scores as the server does. @param {string} language */
export const variantOf = (language) => (language === "en" ? "" : `language-${language}`);

/** @param {string} language */
export const rememberLanguage = (language) => store({ language });

/** @param {string} token */
export const findGame = (token) => stored().games.find((game) => game.token === token);

/** @param {string} token */
const others = (token) => stored().games.filter((game) => game.token !== token);

/** @param {Game} game */
export const keepGame = (game) =>
  store({ games: [game, ...others(game.token)].slice(0, GAMES_KEPT) });

/** @param {string} token */
export const forgetGame = (token) => store({ games: others(token) });
