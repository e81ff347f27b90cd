// Serves the page offline. The build writes RELEASE and FILES to release.js, so each deployment is a new worker.
/* global importScripts, RELEASE, FILES */
importScripts("release.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Two copies of the game on one host have caches of their own.
const PREFIX = `boggle4j ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/**
 * Caches a file. A damaged one, or another deployment's, fails the integrity check.
 * @param {string} path
 */
async function keep(path) {
  const cache = await caches.open(CACHE);
  if (path in FILES && !(await cache.match(path))) {
    await cache.add(new Request(path, { cache: "no-cache", integrity: FILES[path] }));
  }
}

/**
 * Returns whether to cache a file at install. The engines and the languages other than English are
 * cached only once they have been used.
 * @param {string} path
 */
async function isWanted(path) {
  return (
    !/^words\/(?!en\.)|engine\.(js|wasm)$/.test(path) || (await caches.match(path)) !== undefined
  );
}

async function install() {
  await Promise.all(Object.keys(FILES).map(async (path) => (await isWanted(path)) && keep(path)));
  await worker.skipWaiting();
}

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
