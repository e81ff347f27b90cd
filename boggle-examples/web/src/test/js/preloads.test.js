import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const page = new URL("../../main/page/", import.meta.url);

/** Adds a module, and all that it imports, to a set of addresses. */
function collect(module, found) {
  if (found.has(module.href)) return found;
  found.add(module.href);
  for (const [, path] of readFileSync(module, "utf8").matchAll(/^import [^;]*? from "(.*?)"/gm)) {
    collect(new URL(path, module), found);
  }
  return found;
}

test("the solo page preloads exactly the modules that it imports", () => {
  const html = readFileSync(new URL("solo/index.html", page), "utf8");
  const named = [...html.matchAll(/(?:modulepreload" href|"module" src)="(.*?)"/g)].map(
    ([, path]) => new URL(path.replace("assets/", "solo/"), page).href,
  );
  assert.deepEqual(new Set(named), collect(new URL("solo/main.js", page), new Set()));
});
