/** @import { State } from "../shared/line.js" */
/** @import { Game } from "./games.js" */
/** @import { Entry, Guess, Message, Request } from "../shared/protocol.js" */
import { showNotice } from "../shared/banners.js";
import { findGame, forgetGame, keepGame, variantOf } from "./games.js";
import { engine, prepare } from "./remote.js";
import { hasStorageFailed } from "../shared/storage.js";

const NAME = "You";
const TICK_MILLIS = 200;

/** Queues all engine calls, even across visits, since the engine holds only one round. */
let turn = Promise.resolve();
let warnedOfStorage = false;

/** Stands in for the socket: it answers the page's requests from the engine in this browser. */
export class LocalLine {
  /** @type {Omit<Game, "match" | "finishedEarly" | "savedAt"> | undefined} */
  #game;
  #total = 0;
  #phase = "";
  #ticks = 0;
  #closed = false;
  #entry;
  #onMessage;
  #onState;

  /**
   * @param {Entry} entry
   * @param {(message: Message) => void} onMessage
   * @param {(state: State) => void} onState
   */
  constructor(entry, onMessage, onState) {
    this.#entry = entry;
    this.#onMessage = onMessage;
    this.#onState = onState;
  }

  get token() {
    return this.#game?.token ?? (this.#entry.type === "resume" ? this.#entry.token : "");
  }

  async connect() {
    if (!this.#game) this.#onState("loading");
    this.#inTurn(this.#entry.type, () => (this.#game ? this.#show() : this.#enter()));
  }

  /** @param {Request} request */
  send(request) {
    if (request.type === "leave") forgetGame(this.token);
    if (request.type === "start") this.#inTurn("start", () => this.#next());
    if (request.type === "guess") this.#inTurn("guess", () => this.#guess(request));
    return true;
  }

  close() {
    this.#closed = true;
    clearInterval(this.#ticks);
  }

  /** @param {string} request @param {() => Promise<void>} work */
  #inTurn(request, work) {
    turn = turn
      .then(() => (this.#closed ? undefined : work()))
      .catch(({ message }) => this.#tell({ type: "error", code: "failed", message, request }));
  }

  /** @param {Message} message */
  #tell(message) {
    if (!this.#closed) this.#onMessage(message);
  }

  async #enter() {
    const entry = this.#entry;
    const game = entry.type === "create" ? await create(entry) : await resume(this.token);
    if (!game) {
      const message = "That game is no longer stored here. Start a new one.";
      return this.#tell({ type: "error", code: "no-seat", message, request: entry.type });
    }
    const { token, options } = game;
    const tones = await engine("tones");
    this.#game = game;
    this.#tell({
      type: "welcome",
      ...options,
      room: token,
      token,
      name: NAME,
      link: "",
      qr: [],
      tones,
    });
    await this.#save();
    await this.#show();
    if (!this.#closed)
      this.#ticks = setInterval(() => this.#inTurn("clock", () => this.#follow()), TICK_MILLIS);
    if (hasStorageFailed() && !warnedOfStorage) {
      warnedOfStorage = true;
      showNotice(
        "This browser stores nothing for the page, so a reload loses the round and your best scores. Allow site data to keep them.",
      );
    }
  }

  async #next() {
    if (!this.#game || this.#phase !== "over") return;
    this.#onState("loading");
    const game = { ...this.#game, round: this.#game.round + 1, earlierPoints: this.#total };
    await deal(game);
    this.#game = game;
    await this.#save();
    await this.#show();
  }

  /** @param {Guess} guess */
  async #guess(guess) {
    const verdict =
      "done" in guess
        ? await engine("finish")
        : await ("path" in guess
            ? engine("guessPath", Int32Array.from(guess.path))
            : engine("guessWord", guess.word));
    await this.#save();
    if (verdict) this.#tell(verdict);
    // Under a shared board's rules, a guess may move the clock.
    await this.#show();
  }

  async #follow() {
    if (this.#phase !== "over" && (await engine("phase")) !== this.#phase) await this.#show();
  }

  async #save() {
    const save = await engine("save");
    if (this.#game && !this.#closed) keepGame({ ...this.#game, ...save, savedAt: Date.now() });
  }

  async #show() {
    if (!this.#game) return;
    const { options, round, earlierPoints } = this.#game;
    this.#phase = await engine("phase");
    const messages = await engine("view", earlierPoints);
    if (!this.#closed) this.#onState("seated");
    // A shared board may be a chosen one, so its score does not compete with those of rolled boards.
    const shared = options.code !== undefined && round === 1;
    const variant = variantOf(options.language);
    for (const message of messages) {
      if (message.type === "results") this.#total = message.totals[0]?.score ?? 0;
      this.#tell(message.type === "clock" ? message : { ...message, variant, shared });
    }
    this.#tell({ type: "players", players: [{ name: NAME, wordCount: 0, connected: true }] });
  }
}

/** @param {Entry & {type: "create"}} entry */
async function create({ mode, seconds, difficulty, daily, code, language = "en" }) {
  const played = code === undefined ? language : await engine("languageOf", code).catch(badCode);
  const options = { mode, seconds, difficulty, daily, code, language: played, rule: "everyone" };
  const token = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const game = { token, options, round: 1, earlierPoints: 0 };
  await deal(game);
  return game;
}

/** @param {Pick<Game, "options" | "round">} game */
async function deal({ options: { language, mode, seconds, difficulty, daily, code }, round }) {
  await prepare(language);
  if (code && round === 1) await engine("dealCode", code).catch(badCode);
  else await engine("deal", language, round, mode, seconds, difficulty, daily);
}

/** @param {Error} error @returns {never} */
function badCode({ message }) {
  if (message.endsWith(".")) throw new Error(message);
  throw new Error(
    `That code cannot be played: ${message.replace(/ \(line.*/, "")}. Check it, or ask for the link again.`,
  );
}

/** Restores a saved game, deducting the time that the page was closed. @param {string} token */
async function resume(token) {
  const game = findGame(token);
  if (!game) return undefined;
  await prepare(game.options.language);
  const away = Math.max(0, Date.now() - game.savedAt);
  await engine("restore", game.round, game.match, game.finishedEarly, away);
  return game;
}
