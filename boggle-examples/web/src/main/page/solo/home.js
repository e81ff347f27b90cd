/** @import { Enter } from "../shared/app.js" */
/** @import { Entry } from "../shared/protocol.js" */
import { chosenOptions, setUpChoices } from "../shared/choices.js";
import { byId, showScreen, typed } from "../shared/dom.js";
import { LANGUAGES } from "../shared/labels.js";
import { showBestAtHome } from "../shared/records.js";
import { seatOfTab, seatToOffer } from "../shared/seats.js";
import { chosenLanguage, rememberLanguage, variantOf } from "./games.js";

const language = typed("language", HTMLSelectElement);

/** Opens the board of a link, or else goes back to this tab's game. @param {Enter} enter */
export function open(enter) {
  setUpHome(enter);
  const seat = seatOfTab();
  if (new URLSearchParams(location.search).has("code")) {
    showHome();
    enter(sharedGame(location.search));
  } else if (seat) {
    enter({ type: "resume", room: seat.room, token: seat.token });
  } else {
    showHome();
  }
}

/** @param {Enter} enter */
function setUpHome(enter) {
  language.append(...[...LANGUAGES].map(([id, name]) => new Option(name, id)));
  language.value = chosenLanguage();
  language.addEventListener("change", () => rememberLanguage(language.value));
  setUpChoices(showBest);
  byId("create").addEventListener("submit", (event) => {
    event.preventDefault();
    enter(newGame());
  });
  byId("shared").addEventListener("submit", (event) => {
    event.preventDefault();
    enter(sharedGame(typed("share-code", HTMLInputElement).value));
  });
  byId("rejoin").addEventListener("click", () => {
    const seat = seatToOffer("");
    if (seat) enter({ type: "resume", room: seat.room, token: seat.token });
    else showHome();
  });
}

/** @returns {Entry & {type: "create"}} */
const newGame = () => ({
  type: "create",
  name: "Player",
  ...chosenOptions(),
  language: language.value,
});

/**
 * The rounds after the shared one are played as chosen at home.
 * @param {string} text a share code, or a link with one
 * @returns {Entry}
 */
function sharedGame(text) {
  const code = /[?&]code=([\w-]+)/i.exec(text)?.[1] ?? text.trim();
  return { ...newGame(), daily: false, code };
}

const showBest = () => showBestAtHome({ ...chosenOptions(), variant: variantOf(language.value) });

export function showHome() {
  byId("room-label").textContent = "";
  byId("rejoin").hidden = !seatToOffer("");
  showBest();
  showScreen("home");
}
