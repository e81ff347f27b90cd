/** @import { State } from "./line.js" */
import { byId } from "./dom.js";

export const UNREACHABLE =
  "The server cannot be reached. Check that it is running, and that you are on its network.";

/** @type {Partial<Record<State, string>>} */
const CONNECTION_TEXTS = {
  connecting: "Connecting…",
  loading: "Dealing…",
  lost: "Connection lost. Reconnecting…",
  unreachable: `${UNREACHABLE} Still trying…`,
};

/** @param {State} [state] none if no room is being visited */
export function showConnection(state) {
  const text = (state && CONNECTION_TEXTS[state]) ?? "";
  document.body.dataset.connection = state ?? "";
  byId("connection").hidden = !text;
  // A screen reader would repeat it at every try.
  if (byId("connection-text").textContent !== text) byId("connection-text").textContent = text;
}

/** @param {string} text empty for nothing */
export function showNotice(text) {
  byId("notice-text").textContent = text;
  byId("notice").hidden = !text;
}

byId("dismiss").addEventListener("click", () => showNotice(""));
