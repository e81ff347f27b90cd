import { run } from "../shared/app.js";
import { Connection } from "./connection.js";
import { open, showHome } from "./home.js";
import { keepFreeingSeats } from "./leaving.js";
import { showPlayers, showRoom } from "./lobby.js";

run({
  Line: Connection,
  hasServer: true,
  open,
  showHome,
  onWelcome: showRoom,
  onPlayers: showPlayers,
});
keepFreeingSeats();
