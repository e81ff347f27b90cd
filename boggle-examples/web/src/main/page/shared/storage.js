/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * What a browser's storage refused, because it is forbidden or full. It lasts until a reload.
 * @type {Map<string, string>}
 */
const refused = new Map();

/** Returns whether something could not be stored. */
export const hasStorageFailed = () => refused.size > 0;

/** @param {Area} area @param {string} key */
export function recall(area, key) {
  try {
    const text = refused.get(area + key) ?? globalThis[area].getItem(`boggle.${key}`);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns where to store `key`: sessionStorage if localStorage has a newer version, which must not
 * be overwritten.
 * @param {string} key
 * @param {number} version
 * @returns {Area}
 */
const areaOf = (key, version) =>
  recall("localStorage", key)?.version > version ? "sessionStorage" : "localStorage";

/** Returns an object that is stored with its version. @param {string} key @param {number} version */
export function versioned(key, version) {
  return {
    read: () => recall(areaOf(key, version), key) ?? {},
    /** @param {object} fields */
    write: (fields) => remember(areaOf(key, version), key, { version, ...fields }),
  };
}

/** @param {Area} area @param {string} key @param {unknown} value null removes the key */
export function remember(area, key, value) {
  try {
    if (value === null) globalThis[area].removeItem(`boggle.${key}`);
    else globalThis[area].setItem(`boggle.${key}`, JSON.stringify(value));
    refused.delete(area + key);
  } catch {
    refused.set(area + key, JSON.stringify(value));
  }
}
