// What TeaVM makes of Engine.java.
import type { Save } from "./games.js";
import type { Clock, Results, Round, Verdict, Welcome } from "../shared/protocol.js";

export function load(pack: Int8Array): void;
export function languageOf(code: string): string;
export function tones(): Welcome["tones"];
export function deal(
  language: string,
  round: number,
  mode: string,
  seconds: number,
  difficulty: string,
  daily: boolean,
): void;
export function dealCode(code: string): void;
export function restore(
  round: number,
  match: string,
  finishedEarly: boolean,
  awayMillis: number,
): void;
export function guessWord(word: string): Verdict;
export function guessPath(path: Int32Array): Verdict;
export function finish(): void;
export function phase(): string;
export function view(earlierPoints: number): (Round | Clock | Results)[];
export function save(): Save;
