import { run } from "./app.js";
import { Connection } from "./connection.js";
import { keepFreeingSeats } from "./leaving.js";

run(Connection);
keepFreeingSeats();
