/** @import { LineMaker } from "./line.js" */
/** @import { Entry, Player, Results, Welcome } from "./protocol.js" */
import { showNotice } from "./banners.js";
import { byId } from "./dom.js";
import { releaseTab } from "./seats.js";
import { setUpSound } from "./sound.js";
import { followViewport } from "./viewport.js";
import { Visit } from "./visit.js";

/**
 * Starts or resumes a game. `startsAtOnce` skips the lobby.
 * @typedef {(entry: Entry, startsAtOnce?: boolean) => void} Enter
 */

/**
 * What the page for rooms and the solo page each do in their own way.
 * @typedef {object} Page
 * @property {LineMaker} Line its way to the server, or to an engine of its own
 * @property {boolean} hasServer whether there are rooms, and a server to define words
 * @property {(enter: Enter) => void} open sets the home screen up, and shows the first screen
 * @property {() => void} showHome
 * @property {(seat: Welcome, isFirst: boolean) => void} onWelcome
 * @property {(players: Player[]) => void} [onPlayers]
 * @property {(results: Results, replay: boolean) => void} [onResults]
 */

/** Starts the page. @param {Page} page */
export function run(page) {
  /** @type {Visit | undefined} */
  let visit;

  /** @type {Enter} */
  function enter(entry, startsAtOnce = false) {
    // A second tap on the button must not take a second seat.
    if (visit) return;
    showNotice("");
    visit = new Visit(page, entry, startsAtOnce, (notice) => {
      visit = undefined;
      releaseTab();
      page.showHome();
      showNotice(notice);
    });
  }

  followViewport();
  setUpSound();
  for (const button of document.querySelectorAll("#start, #next")) {
    button.addEventListener("click", () => visit?.start());
  }
  byId("finish").addEventListener("click", () => visit?.finish());
  byId("leave").addEventListener("click", () => visit?.leave());
  byId("go-home").addEventListener("click", () => visit?.end(""));

  // A phone that sleeps or changes network leaves a dead socket looking open.
  addEventListener("online", () => visit?.reconnect());
  addEventListener("offline", () => visit?.reconnect());
  // A page that is kept for the Back button would hold its seat with an open socket.
  addEventListener("pagehide", () => visit?.hangUp());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) visit?.reconnect();
  });

  page.open(enter);
}
