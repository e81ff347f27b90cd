/** @import { Results } from "../shared/protocol.js" */
import { showNotice } from "../shared/banners.js";
import { byId } from "../shared/dom.js";

/**
 * Shows the buttons that copy the board's link and a daily's summary.
 * @param {Results} results
 * @param {boolean} replay
 */
export function offerSharing({ code, summary }, replay) {
  const result = replay ? summary?.replace("\n", ", replay\n") : summary;
  const link = code && new URL(`?code=${code}`, location.href).href;
  offer("copy-link", link, "The link to this board is on the clipboard.");
  offer("copy-summary", result, "Your result is on the clipboard, free of spoilers.");
}

/** @param {string} id a button @param {string | undefined} text @param {string} done */
function offer(id, text, done) {
  byId(id).hidden = !text;
  byId(id).onclick = async () => {
    try {
      await navigator.clipboard.writeText(text ?? "");
      showNotice(done);
    } catch {
      showNotice(`This browser keeps the clipboard closed, so copy this by hand: ${text}`);
    }
  };
}
