import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

export function emptyStorage() {
  for (const area of ["localStorage", "sessionStorage"]) {
    const items = new Map();
    const value = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
    Object.defineProperty(globalThis, area, { value, configurable: true });
  }
}

/** Reads a sample, and leaves a copy for StoredSamplesTest. Never edit one: a new version adds one. */
export function storedSample(name) {
  const text = readFileSync(new URL(`../stored/${name}`, import.meta.url), "utf8");
  const read = new URL("../../../target/samples-read/", import.meta.url);
  mkdirSync(read, { recursive: true });
  writeFileSync(new URL(name, read), text);
  return text.trim();
}
