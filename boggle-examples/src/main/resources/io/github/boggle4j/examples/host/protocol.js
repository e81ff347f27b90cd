// The types of protocol version 1, which docs/multiplayer.md describes.

/**
 * @typedef {{columns: number, tiles: string[]}} Board
 * @typedef {{word: string, points: number, path: number[]}} Word
 * @typedef {{word?: string, path?: number[], points: number, shared: boolean, counts: boolean}} PlayedWord
 * @typedef {{name: string, rank: number, score: number}} Standing
 * @typedef {{name: string, wordCount: number, connected: boolean}} Player
 * @typedef {"found" | "wrong" | "tick"} ToneEvent
 * @typedef {{frequency: number, waveform: OscillatorType, gain: number, finalGain: number,
 *   delayMillis: number, lengthMillis: number}} Tone
 */

/**
 * @typedef {{type: "welcome", room: string, token: string, name: string, mode: string, rule: string,
 *   daily: boolean, link: string, qr: string[], tones: Record<ToneEvent, Tone[]>}} Welcome
 * @typedef {{type: "players", players: Player[]}} Players
 * @typedef {{type: "round", round: number, board: Board, minLength: number, words: Word[]}} Round
 * @typedef {{type: "clock", remainingMillis: number, urgency: string}} Clock
 * @typedef {{type: "verdict", outcome: string} & Word} Verdict
 * @typedef {{type: "results", round: number, board: Board, maximum: number, missed: Word[],
 *   standings: (Standing & {words: PlayedWord[]})[], totals: Standing[]}} Results
 * @typedef {{type: "definition", word: string,
 *   senses: {baseWord: string, partOfSpeech: string, text: string}[]}} Definition
 * @typedef {{type: "error", code: string, message: string, request: string}} Refusal
 * @typedef {Welcome | Players | Round | Clock | Verdict | Results | Definition | Refusal} Message
 */

/**
 * @typedef {{type: "create", name: string, mode: string, rule: string, daily: boolean}
 *   | {type: "join", name: string, room: string}
 *   | {type: "resume", room: string, token: string}} Entry
 * @typedef {{type: "guess", word: string} | {type: "guess", path: number[]}} Guess
 * @typedef {Entry | Guess | {type: "start" | "leave"} | {type: "define", word: string}} Request
 */

export const SOCKET_PATH = "/v1/play";
