/** @import { Entry, Message, Refusal, Welcome } from "./protocol.js" */
import { Connection } from "./connection.js";
import { byId, showNotice, showScreen } from "./dom.js";
import { linkedRoom, setUpHome, showHome } from "./home.js";
import { fillLobby, showPlayers } from "./lobby.js";
import { Play, say, showOpponents } from "./play.js";
import { showDefinition, showResults } from "./results.js";
import { setTones, setUpSound, sound } from "./sound.js";
import { forgetSeat, savedSeat, saveSeat } from "./storage.js";
import { runTimer, stopTimer } from "./timer.js";

/** @type {Connection | undefined} */
let connection;
/** @type {Welcome | undefined} */
let seat;
/** @type {Play | undefined} */
let play;
let startAtOnce = false;

/** @param {Entry} entry */
function enter(entry, alone = false) {
  // A second tap on the button must not take a second seat.
  if (connection && entry.type !== "resume" && !connection.token) return;
  connection?.close();
  startAtOnce = alone;
  connection = new Connection(entry, receive, (retrying) => {
    if (retrying) showNotice("Connection lost. Reconnecting…");
    else exit("The server cannot be reached.");
  });
}

/** @param {string} notice */
function exit(notice) {
  connection?.close();
  connection = seat = play = undefined;
  stopTimer();
  showHome();
  showNotice(notice);
}

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "welcome":
      return welcome(message);
    case "players":
      showPlayers(message.players);
      return showOpponents(message.players.filter(({ name }) => name !== seat?.name));
    case "round":
      showNotice("");
      play = new Play(message, seat?.rule === "cooperate", (guess) => connection?.send(guess));
      return;
    case "clock":
      return runTimer(message);
    case "verdict":
      return play?.showVerdict(message);
    case "results":
      stopTimer();
      return showResults(message, seat?.name ?? "", (word) =>
        connection?.send({ type: "define", word }),
      );
    case "definition":
      showNotice("");
      return showDefinition(message);
    case "error":
      return refused(message);
  }
}

/** @param {Welcome} message */
function welcome(message) {
  if (startAtOnce) connection?.send({ type: "start" });
  else if (!seat) showScreen("lobby");
  startAtOnce = false;
  seat = message;
  saveSeat(message);
  setTones(message.tones);
  fillLobby(message);
  showNotice("");
  history.replaceState(null, "", `/?room=${message.room}`);
}

/** @param {Refusal} refusal */
function refused({ code, message, request }) {
  if (code === "no-seat" || code === "room-closed") {
    giveUpSeat(message);
  } else if (["", "create", "join", "resume"].includes(request)) {
    exit(message);
  } else if (request === "guess") {
    sound("wrong");
    say(message, "bad");
  } else if (byId("play").hidden) {
    // Otherwise two players pressed start together, and both have what they wanted.
    showNotice(message);
  }
}

/** @param {string} notice */
function giveUpSeat(notice) {
  forgetSeat(connection?.token ?? "");
  history.replaceState(null, "", "/");
  exit(notice);
}

setUpSound();
setUpHome(enter);
for (const id of ["start", "next"]) {
  byId(id).addEventListener("click", () => connection?.send({ type: "start" }));
}
byId("leave").addEventListener("click", () => {
  if (!byId("play").hidden && !confirm("Leave in the middle of the round?")) return;
  connection?.send({ type: "leave" });
  giveUpSeat("");
});
// A phone stops the page's clock, and often its socket, while the screen is off.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && seat && byId("results").hidden) connection?.reconnect();
});

const saved = savedSeat("sessionStorage");
if (saved && ["", saved.room].includes(linkedRoom())) {
  enter({ type: "resume", room: saved.room, token: saved.token });
} else {
  showHome();
}
