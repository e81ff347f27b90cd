/** @import { Entry, Guess, Message, Request } from "./protocol.js" */
import { SOCKET_PATH } from "./protocol.js";

const ANSWER_MILLIS = 8000;
const FIRST_RETRY_MILLIS = 250;
const LAST_RETRY_MILLIS = 4000;

/** The socket to one room. It resumes by itself, and repeats guesses that got no answer. */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Guess[]} */
  #unanswered = [];
  #seated = false;
  #round = 0;
  #retryMillis = FIRST_RETRY_MILLIS;
  #timeout = 0;
  /** @type {Entry} */
  #entry;
  #onMessage;
  #onLost;

  /**
   * @param {Entry} entry
   * @param {(message: Message) => void} onMessage
   * @param {(retrying: boolean) => void} onLost
   */
  constructor(entry, onMessage, onLost) {
    this.#entry = entry;
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    this.reconnect();
  }

  /** The token of the seat, or empty before there is one. */
  get token() {
    return this.#entry.type === "resume" ? this.#entry.token : "";
  }

  reconnect() {
    this.close();
    const socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`);
    socket.onopen = () => socket.send(JSON.stringify(this.#entry));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#expectAnswer();
  }

  /** @param {Request} request */
  send(request) {
    if (request.type === "guess") this.#unanswered.push(request);
    if (this.#seated) {
      this.#socket?.send(JSON.stringify(request));
      this.#expectAnswer();
    }
  }

  close() {
    this.#stopWaiting();
    this.#seated = false;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
  }

  /** @param {Message} message */
  #receive(message) {
    this.#stopWaiting();
    if (message.type === "welcome") {
      this.#entry = { type: "resume", room: message.room, token: message.token };
      this.#seated = true;
      this.#retryMillis = FIRST_RETRY_MILLIS;
    } else if (message.type === "round") {
      const unanswered = this.#unanswered.splice(0);
      if (message.round === this.#round) unanswered.forEach((guess) => this.send(guess));
      this.#round = message.round;
    } else if (
      message.type === "verdict" ||
      (message.type === "error" && message.request === "guess")
    ) {
      this.#unanswered.shift();
    }
    this.#onMessage(message);
  }

  // A phone that changes network can leave a dead socket looking open.
  #expectAnswer() {
    this.#timeout ||= setTimeout(() => this.#lose(), ANSWER_MILLIS);
  }

  #stopWaiting() {
    clearTimeout(this.#timeout);
    this.#timeout = 0;
  }

  #lose() {
    this.close();
    if (this.token) {
      this.#timeout = setTimeout(() => this.reconnect(), this.#retryMillis);
      this.#retryMillis = Math.min(2 * this.#retryMillis, LAST_RETRY_MILLIS);
    }
    this.#onLost(Boolean(this.token));
  }
}
