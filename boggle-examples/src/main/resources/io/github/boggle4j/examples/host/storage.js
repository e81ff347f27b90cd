// A browser may forbid storage. The game then works, but forgets its seat at a reload.

/** @typedef {"localStorage" | "sessionStorage"} Area */
/** @typedef {{room: string, token: string, name: string}} Seat */

/** @param {Area} area @param {string} key */
export function recall(area, key) {
  try {
    return JSON.parse(window[area].getItem(`boggle.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Area} area @param {string} key @param {unknown} value */
export function remember(area, key, value) {
  try {
    window[area].setItem(`boggle.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}

/**
 * The tab's seat is resumed unasked. The browser's is only offered, so two tabs can be two players.
 * @param {Area} area
 * @returns {Seat | null}
 */
export const savedSeat = (area) => recall(area, "seat");

/** @param {Seat} seat */
export function saveSeat({ room, token, name }) {
  remember("sessionStorage", "seat", { room, token, name });
  remember("localStorage", "seat", { room, token, name });
}

/** @param {string} token */
export function forgetSeat(token) {
  for (const area of /** @type {const} */ (["sessionStorage", "localStorage"])) {
    if (savedSeat(area)?.token === token) remember(area, "seat", null);
  }
}
