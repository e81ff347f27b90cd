import { run } from "../shared/app.js";
import { chosenLanguage } from "./games.js";
import { open, showHome } from "./home.js";
import { LocalLine } from "./local.js";
import { keepOffline } from "./offline.js";
import { prepare } from "./remote.js";
import { offerSharing } from "./sharing.js";

// If the browser is unsupported, support.js shows a notice.
if (!("unsupported" in document.body.dataset)) {
  run({
    Line: LocalLine,
    hasServer: false,
    open,
    showHome,
    onWelcome: () => history.replaceState(null, "", location.pathname),
    onResults: offerSharing,
  });
  // The words load while the player chooses. A failure is told once they are needed.
  prepare(chosenLanguage())
    .catch(() => {})
    .finally(keepOffline);
}
