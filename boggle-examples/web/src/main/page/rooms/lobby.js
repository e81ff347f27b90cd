/** @import { Player, Welcome } from "./protocol.js" */
import { byId, element, nameNode, typed } from "./dom.js";
import { modeAndLength, optionText } from "./labels.js";

// Scanners need a light margin of four modules.
const QR_MARGIN = 4;

/** Fills in what the lobby and the results both show of the room. @param {Welcome} welcome */
export function fillRoom({ room, link, qr, mode, seconds, difficulty, rule, daily }) {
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

/** @param {Player} player @param {...Node} details */
export function playerChip({ name, connected }, ...details) {
  const away = connected ? "" : "\u00a0(away)";
  return element("li", connected ? "" : "quiet", nameNode(name), away, ...details);
}

/** @param {Player[]} players */
export function showPlayers(players) {
  byId("players").replaceChildren(...players.map((player) => playerChip(player)));
}
