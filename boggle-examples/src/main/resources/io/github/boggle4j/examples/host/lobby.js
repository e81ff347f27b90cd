/** @import { Player, Welcome } from "./protocol.js" */
import { byId, element, nameNode, typed } from "./dom.js";

// Scanners need a light margin of four modules.
const QR_MARGIN = 4;

/** @param {Welcome} welcome */
export function fillLobby({ room, link, qr, mode, rule, daily }) {
  byId("room-label").textContent = byId("room-code").textContent = room;
  byId("link").textContent = typed("link", HTMLAnchorElement).href = link;
  byId("local-only").hidden = !["localhost", "127.0.0.1"].includes(new URL(link).hostname);
  byId("options").textContent =
    `${optionText("mode", mode)}. ${optionText("rule", rule)}.` +
    (daily ? " The first board is today’s daily." : "");
  drawQr(qr);
}

/** @param {string} id @param {string} value */
function optionText(id, value) {
  const { options } = typed(id, HTMLSelectElement);
  return [...options].find((option) => option.value === value)?.text ?? value;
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
  byId("lobby-players").replaceChildren(...players.map((player) => playerChip(player)));
}
