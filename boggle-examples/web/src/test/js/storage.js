import { readFileSync } from "node:fs";

export function emptyStorage() {
  for (const area of ["localStorage", "sessionStorage"]) {
    const items = new Map();
    const value = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
    Object.defineProperty(globalThis, area, { value, configurable: true });
  }
}

/** Never edit a sample: a new version adds one. */
export function storedSample(name) {
  const folder = "../resources/io/github/boggle4j/examples/host/stored/";
  return readFileSync(new URL(folder + name, import.meta.url), "utf8").trim();
}
