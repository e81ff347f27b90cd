// The lists of the home screen's New game form, which keep their choices.
/** @import { Options } from "./protocol.js" */
import { byId, typed } from "./dom.js";
import { versioned } from "./storage.js";

const mode = typed("mode", HTMLSelectElement);
const seconds = typed("seconds", HTMLSelectElement);
const difficulty = typed("difficulty", HTMLSelectElement);
const daily = typed("daily", HTMLInputElement);
/** The solo page has no such list. @type {HTMLSelectElement | null} */
const rule = document.querySelector("select#rule");
const stored = versioned("choices", 1);

/** @param {() => void} onChange */
export function setUpChoices(onChange) {
  const kept = stored.read();
  difficulty.value = "normal";
  for (const list of [mode, seconds, difficulty, ...(rule ? [rule] : [])]) {
    const option = [...list.options].find(({ value }) => value === String(kept[list.id]));
    if (option) option.selected = true;
  }
  daily.checked = kept.daily === true;
  // A word list that does not say which words are common has no levels.
  difficulty.disabled = document.body.dataset.difficulty === "plain";
  if (difficulty.disabled) difficulty.value = "plain";

  mode.addEventListener("change", () => {
    seconds.value = mode.selectedOptions[0]?.dataset.seconds ?? seconds.value;
  });
  byId("create").addEventListener("change", () => {
    const level = difficulty.disabled ? stored.read().difficulty : difficulty.value;
    stored.write({ ...chosenOptions(), difficulty: level });
    onChange();
  });
}

/** @returns {Options} */
export function chosenOptions() {
  return {
    mode: mode.value,
    seconds: Number(seconds.value),
    difficulty: difficulty.value,
    rule: rule?.value ?? "cancel",
    daily: daily.checked,
  };
}
