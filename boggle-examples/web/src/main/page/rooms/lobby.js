/** @import { Player, Welcome } from "../shared/protocol.js" */
import { byId, showScreen, typed } from "../shared/dom.js";
import { modeAndLength, optionText } from "../shared/labels.js";
import { playerChip } from "../shared/play.js";

// Scanners need a light margin of four modules.
const QR_MARGIN = 4;

/** @param {Welcome} seat @param {boolean} isFirst whether the player has only now come in */
export function showRoom(seat, isFirst) {
  if (isFirst) {
    byId("room-label").textContent = seat.room;
    showScreen("lobby");
  }
  // The home screen takes this room's code from the address, in place of an earlier one.
  typed("code", HTMLInputElement).value = "";
  fillRoom(seat);
  history.replaceState(null, "", `/?room=${seat.room}`);
}

/** Fills in what the lobby and the results both show of the room. @param {Welcome} welcome */
function fillRoom({ room, link, qr, mode, seconds, difficulty, rule, daily }) {
  byId("room-code").textContent = room;
  byId("link").textContent = typed("link", HTMLAnchorElement).href = link;
  byId("local-only").hidden = !["localhost", "127.0.0.1"].includes(new URL(link).hostname);
  byId("options").textContent =
    `${modeAndLength({ mode, seconds })}, ${optionText("difficulty", difficulty)?.toLowerCase()}. ` +
    `${optionText("rule", rule)}.${daily ? " The first board is the daily one." : ""}`;
  drawQr(qr);
}

/** @param {string[]} rows */
function drawQr(rows) {
  const canvas = typed("qr", HTMLCanvasElement);
  canvas.width = canvas.height = rows.length + 2 * QR_MARGIN;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "black";
  rows.forEach((row, y) => {
    [...row].forEach((module, x) => {
      if (module === "1") pen.fillRect(x + QR_MARGIN, y + QR_MARGIN, 1, 1);
    });
  });
}

/** @param {Player[]} players */
export function showPlayers(players) {
  byId("players").replaceChildren(...players.map((player) => playerChip(player)));
}
