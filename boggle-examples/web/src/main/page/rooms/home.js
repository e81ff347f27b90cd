/** @import { Entry, Options } from "./protocol.js" */
import { roomCode, shareCode, variantOf } from "./codes.js";
import { byId, nameNode, showScreen, typed } from "./dom.js";
import { showBestAtHome, VARIANT } from "./records.js";
import { seats, seatToOffer } from "./seats.js";
import { STANDALONE } from "./standalone.js";
import { recall, remember, versioned } from "./storage.js";

const name = typed("name", HTMLInputElement);
const code = typed("code", HTMLInputElement);
const language = typed("language", HTMLSelectElement);
const mode = typed("mode", HTMLSelectElement);
const seconds = typed("seconds", HTMLSelectElement);
const difficulty = typed("difficulty", HTMLSelectElement);
const rule = typed("rule", HTMLSelectElement);
const daily = typed("daily", HTMLInputElement);
const choices = versioned("choices", 1);

/** @param {(entry: Entry, alone?: boolean) => void} enter */
export function setUpHome(enter) {
  name.value = recall("localStorage", "name") ?? "";
  name.addEventListener("change", () => remember("localStorage", "name", name.value));
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (code.value) typed("join", HTMLFormElement).requestSubmit();
    else code.focus();
  });

  code.addEventListener("input", showInvitation);
  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    const room = (code.value = roomCode(code.value));
    if (!code.reportValidity() || !name.reportValidity()) return;
    enter({ type: "join", name: name.value, room });
  });

  recallChoices();
  mode.addEventListener("change", () => {
    seconds.value = mode.selectedOptions[0]?.dataset.seconds ?? seconds.value;
  });
  byId("create").addEventListener("change", () => {
    const level = difficulty.disabled ? choices.read().difficulty : difficulty.value;
    choices.write({ ...chosenOptions(), difficulty: level, language: undefined });
    showBest();
  });
  byId("create").addEventListener("submit", (event) => {
    event.preventDefault();
    const alone = STANDALONE || event.submitter?.id === "solo";
    if (!alone && !name.reportValidity()) return;
    enter(
      {
        type: "create",
        name: alone ? name.value.trim() || "Player" : name.value,
        ...chosenOptions(),
      },
      alone,
    );
  });

  byId("shared").addEventListener("submit", (event) => {
    event.preventDefault();
    enter(sharedGame(typed("share-code", HTMLInputElement).value), true);
  });

  byId("rejoin").addEventListener("click", () => {
    const seat = seatToOffer(linkedRoom());
    if (seat) enter({ type: "resume", room: seat.room, token: seat.token });
    else showHome();
  });
}

function recallChoices() {
  const kept = choices.read();
  difficulty.value = "normal";
  for (const list of [mode, seconds, difficulty, rule]) {
    const option = [...list.options].find(({ value }) => value === String(kept[list.id]));
    if (option) option.selected = true;
  }
  daily.checked = kept.daily === true;
  // A word list that does not say which words are common has no levels.
  difficulty.disabled = document.body.dataset.difficulty === "plain";
  if (difficulty.disabled) difficulty.value = "plain";
}

/** The rounds after the shared one are played as chosen at home. @param {string} text @returns {Entry} */
export function sharedGame(text) {
  return {
    type: "create",
    name: "Player",
    ...chosenOptions(),
    daily: false,
    code: shareCode(text),
  };
}

/** @returns {Options} */
function chosenOptions() {
  return {
    mode: mode.value,
    seconds: Number(seconds.value),
    difficulty: difficulty.value,
    rule: rule.value,
    daily: daily.checked,
    language: STANDALONE ? language.value : undefined,
  };
}

function showBest() {
  const variant = STANDALONE ? variantOf(language.value) : VARIANT;
  showBestAtHome({ ...chosenOptions(), variant });
}

/** A room in the address is an invitation, unless the player has been in it. */
function showInvitation() {
  const room = linkedRoom();
  const invited = room !== "" && code.value === room && !seats().some((seat) => seat.room === room);
  byId("invitation").textContent = invited ? `You are invited to room ${room}` : "";
  byId("create-room").classList.toggle("primary", !invited);
}

/** Returns the room that the page's address names, or an empty string. */
export function linkedRoom() {
  return roomCode(new URLSearchParams(location.search).get("room") ?? "");
}

export function showHome() {
  const seat = seatToOffer(linkedRoom());
  code.value ||= linkedRoom();
  showInvitation();
  name.value ||= seat?.name ?? "";
  byId("room-label").textContent = "";
  byId("rejoin").hidden = !seat;
  if (STANDALONE) byId("rejoin").textContent = "Return to your game";
  else if (seat) byId("rejoin").replaceChildren(`Return to ${seat.room} as `, nameNode(seat.name));
  showBest();
  showScreen("home");
}
