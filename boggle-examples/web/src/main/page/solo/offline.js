/** Installs the worker that serves the page offline. A page on plain HTTP has none. */
export function keepOffline() {
  // Without it, the game still runs online.
  navigator.serviceWorker
    ?.register("offline-worker.js", { updateViaCache: "none" })
    .catch(() => {});
}

/** Asks the service worker to cache a file that was fetched on demand. @param {string} path */
export function keepFile(path) {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(path));
}
