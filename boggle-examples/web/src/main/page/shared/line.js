// The types of a visit's link to its game: a socket to the server, or the engine in this browser.
/** @import { Entry, Message, Request } from "./protocol.js" */

/**
 * "lost" turns into "unreachable" after a few tries, and the tries go on. "failed" is final: the
 * connection broke before it had a seat to go back to.
 * @typedef {"connecting" | "loading" | "seated" | "lost" | "unreachable" | "failed"} State
 */

/**
 * @typedef {{token: string, connect: () => Promise<void>, send: (request: Request) => boolean,
 *   close: () => void}} Line
 * @typedef {new (entry: Entry, onMessage: (message: Message) => void,
 *   onState: (state: State) => void) => Line} LineMaker
 */

export {};
