/** @import { LineMaker } from "./connection.js" */
/** @import { Entry } from "./protocol.js" */
import { showNotice } from "./banners.js";
import { byId } from "./dom.js";
import { linkedRoom, setUpHome, sharedGame, showHome } from "./home.js";
import { releaseTab, seatOfTab } from "./seats.js";
import { setUpSound } from "./sound.js";
import { STANDALONE } from "./standalone.js";
import { followViewport } from "./viewport.js";
import { Visit } from "./visit.js";

/** Starts the page. @param {LineMaker} Line its way to the server, or to an engine of its own */
export function run(Line) {
  /** @type {Visit | undefined} */
  let visit;

  /** @param {Entry} entry */
  function enter(entry, alone = false) {
    // A second tap on the button must not take a second seat.
    if (visit) return;
    showNotice("");
    visit = new Visit(Line, entry, alone, (notice) => {
      visit = undefined;
      releaseTab();
      showHome();
      showNotice(notice);
    });
  }

  followViewport();
  setUpSound();
  setUpHome(enter);
  byId("start").addEventListener("click", () => visit?.start());
  byId("next").addEventListener("click", () => visit?.start());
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

  const seat = seatOfTab();
  const linkHasCode = STANDALONE && new URLSearchParams(location.search).has("code");
  if (linkHasCode) {
    showHome();
    enter(sharedGame(location.search), true);
  } else if (seat && ["", seat.room].includes(linkedRoom())) {
    enter({ type: "resume", room: seat.room, token: seat.token });
  } else {
    showHome();
  }
}
