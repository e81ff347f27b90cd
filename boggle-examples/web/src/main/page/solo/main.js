import { run } from "./app.js";
import { typed } from "./dom.js";
import { chosenLanguage, rememberLanguage } from "./games.js";
import { LocalLine } from "./local.js";
import { keepOffline } from "./offline.js";
import { prepare } from "./remote.js";

// support.js has said why, if the page cannot run.
if (!("unsupported" in document.body.dataset)) {
  const language = typed("language", HTMLSelectElement);
  language.value = chosenLanguage();
  language.value ||= "en";
  language.addEventListener("change", () => rememberLanguage(language.value));
  run(LocalLine);
  // The words load while the player chooses. A failure is told once they are needed.
  prepare(language.value)
    .catch(() => {})
    .finally(keepOffline);
}
