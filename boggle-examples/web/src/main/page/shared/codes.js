const LONGEST_SENT = 32;

/**
 * Returns the room code in what a player typed or pasted: a code, or a link with one.
 * @param {string} text
 */
export function roomCode(text) {
  const code = /[?&]room=([a-z]+)/i.exec(text)?.[1] ?? text;
  return code
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase()
    .slice(0, LONGEST_SENT);
}

/** Returns the share code in a link, or else the text itself. @param {string} text */
export function shareCode(text) {
  return /[?&]code=([\w-]+)/i.exec(text)?.[1] ?? text.trim();
}

/** Names a language's best scores as the server does. @param {string} language */
export const variantOf = (language) => (language === "en" ? "" : `language-${language}`);
