/** @import { Enter } from "../shared/app.js" */
import { chosenOptions, setUpChoices } from "../shared/choices.js";
import { byId, nameNode, showScreen, typed } from "../shared/dom.js";
import { showBestAtHome, VARIANT } from "../shared/records.js";
import { seatOfTab, seats, seatToOffer } from "../shared/seats.js";
import { recall, remember } from "../shared/storage.js";

const LONGEST_SENT = 32;

const name = typed("name", HTMLInputElement);
const code = typed("code", HTMLInputElement);

/** Goes back to this tab's seat, unless the address names another room. @param {Enter} enter */
export function open(enter) {
  setUpHome(enter);
  const seat = seatOfTab();
  if (seat && ["", seat.room].includes(linkedRoom())) {
    enter({ type: "resume", room: seat.room, token: seat.token });
  } else {
    showHome();
  }
}

/** @param {Enter} enter */
function setUpHome(enter) {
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

  setUpChoices(showBest);
  byId("create").addEventListener("submit", (event) => {
    event.preventDefault();
    const alone = event.submitter?.id === "solo";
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

  byId("rejoin").addEventListener("click", () => {
    const seat = seatToOffer(linkedRoom());
    if (seat) enter({ type: "resume", room: seat.room, token: seat.token });
    else showHome();
  });
}

const showBest = () => showBestAtHome({ ...chosenOptions(), variant: VARIANT });

/** Shows an invitation if the URL names a room that the player has not been in. */
function showInvitation() {
  const room = linkedRoom();
  const invited = room !== "" && code.value === room && !seats().some((seat) => seat.room === room);
  byId("invitation").textContent = invited ? `You are invited to room ${room}` : "";
  byId("create-room").classList.toggle("primary", !invited);
}

/** Returns the room that the page's address names, or an empty string. */
function linkedRoom() {
  return roomCode(new URLSearchParams(location.search).get("room") ?? "");
}

export function showHome() {
  const seat = seatToOffer(linkedRoom());
  code.value ||= linkedRoom();
  showInvitation();
  name.value ||= seat?.name ?? "";
  byId("room-label").textContent = "";
  byId("rejoin").hidden = !seat;
  if (seat) byId("rejoin").replaceChildren(`Return to ${seat.room} as `, nameNode(seat.name));
  showBest();
  showScreen("home");
}

/**
 * Returns the room code in what a player typed or pasted: a code, or a link with one.
 * @param {string} text
 */
function roomCode(text) {
  return (/[?&]room=([a-z]+)/i.exec(text)?.[1] ?? text)
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase()
    .slice(0, LONGEST_SENT);
}
