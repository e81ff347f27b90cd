/**
 * Asks whether the server is there, since Firefox holds a WebSocket back for up to a minute after
 * one has failed.
 * @param {AbortSignal} signal
 */
export async function probe(signal) {
  try {
    // Omitting credentials avoids reusing the page's connections, which may be dead too.
    await (
      await fetch("/shared/icon.svg", { cache: "no-store", credentials: "omit", signal })
    ).text();
    return true;
  } catch {
    return false;
  }
}

export const newSocket = () => new WebSocket(`ws://${location.host}/v1/play`);
