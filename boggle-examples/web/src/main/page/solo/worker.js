/** @import * as Engine from "./engine.js" */

/** The WebAssembly engine is several times as fast, and the script serves the browsers that refuse it. */
async function loadEngine() {
  try {
    const { load } = await import("./classes.wasm-runtime.js");
    return { engine: (await load("engine.wasm")).exports, file: "assets/engine.wasm" };
  } catch {
    return { engine: await import("./engine.js"), file: "assets/engine.js" };
  }
}

const loading = loadEngine();
// The page then hears of it, and starts a new worker at the next try.
loading.catch(reportError);

addEventListener(
  "message",
  async (/** @type {MessageEvent<{name: keyof typeof Engine, values: any[]}>} */ { data }) => {
    const { engine, file } = await loading;
    try {
      postMessage({ value: Reflect.apply(engine[data.name], undefined, data.values), file });
    } catch (error) {
      postMessage({ error: error instanceof Error ? error.message : String(error) });
    }
  },
);
