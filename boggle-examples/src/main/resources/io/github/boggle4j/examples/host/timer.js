/** @import { Clock } from "./protocol.js" */
import { byId } from "./dom.js";
import { sound } from "./sound.js";

let interval = 0;
let tickedSecond = 0;

/**
 * Counts down from the server's reading. The server also says when the colour changes.
 * @param {Clock} clock
 */
export function runTimer({ remainingMillis, urgency }) {
  const timer = byId("timer");
  const deadline = performance.now() + remainingMillis;
  const draw = () => {
    const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    timer.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (urgency === "critical" && seconds > 0 && seconds !== tickedSecond) {
      tickedSecond = seconds;
      sound("tick");
    }
  };
  stopTimer();
  timer.dataset.urgency = urgency;
  interval = setInterval(draw, 100);
  draw();
}

export function stopTimer() {
  clearInterval(interval);
}
