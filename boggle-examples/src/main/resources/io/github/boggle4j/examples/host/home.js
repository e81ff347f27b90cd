/** @import { Entry } from "./protocol.js" */
import { byId, nameNode, showScreen, typed } from "./dom.js";
import { recall, remember, savedSeat } from "./storage.js";

const name = typed("name", HTMLInputElement);
const code = typed("code", HTMLInputElement);

/** @param {(entry: Entry, alone?: boolean) => void} enter */
export function setUpHome(enter) {
  name.value = recall("localStorage", "name") ?? "";
  name.addEventListener("change", () => remember("localStorage", "name", name.value));
  name.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && code.value) typed("join", HTMLFormElement).requestSubmit();
  });

  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    if (name.reportValidity()) enter({ type: "join", name: name.value, room: code.value });
  });

  byId("create").addEventListener("submit", (event) => {
    event.preventDefault();
    const alone = event.submitter?.id === "solo";
    if (!alone && !name.reportValidity()) return;
    const mode = typed("mode", HTMLSelectElement).value;
    const rule = typed("rule", HTMLSelectElement).value;
    const daily = typed("daily", HTMLInputElement).checked;
    enter({ type: "create", name: name.value || "Player", mode, rule, daily }, alone);
  });

  byId("rejoin").addEventListener("click", () => {
    const seat = savedSeat("localStorage");
    if (seat) enter({ type: "resume", room: seat.room, token: seat.token });
  });
}

/** Returns the room that the page's address names, or an empty string. */
export function linkedRoom() {
  return new URLSearchParams(location.search).get("room")?.toUpperCase() ?? "";
}

export function showHome() {
  const seat = savedSeat("localStorage");
  code.value ||= linkedRoom();
  byId("room-label").textContent = "";
  byId("rejoin").hidden = !seat || (linkedRoom() !== "" && linkedRoom() !== seat.room);
  if (seat) byId("rejoin").replaceChildren(`Return to ${seat.room} as `, nameNode(seat.name));
  showScreen("home");
}
