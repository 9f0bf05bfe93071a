// The design being worked on, with its history. It outlives a reload.

const KEY = "mechwright.draft";
const STEPS_KEPT = 100;
const CHARACTERS_SAVED = 1_000_000;
// Each tab keeps its own draft, and a new tab starts from the one saved last.
const STORES = ["sessionStorage", "localStorage"];

const listeners = [];
let { steps, at } = restored();
// What the last step was typed into. More typing there joins that step.
let typingIn = null;

/** The source, or undefined before there is one. Every change makes a new object. */
export const current = () => steps[at];
export const canUndo = () => at > 0;
export const canRedo = () => at < steps.length - 1;

/** `listener` is told who made the change, and whether the browser kept it. */
export const onChange = (listener) => listeners.push(listener);

export function change(source, { by = null, field = null } = {}) {
  const joins = field !== null && field === typingIn;
  steps = [...steps.slice(0, joins ? at : at + 1), source].slice(-STEPS_KEPT);
  moveTo(steps.length - 1, by, field);
}

export const undo = () => canUndo() && moveTo(at - 1);
export const redo = () => canRedo() && moveTo(at + 1);

function moveTo(index, by = null, field = null) {
  at = index;
  typingIn = field;
  const saved = save();
  for (const listener of listeners) listener({ by, saved });
}

function save() {
  // The present step, and as many of those before it as fit.
  let first = at;
  let room = CHARACTERS_SAVED - current().text.length;
  while (first > 0 && (room -= steps[first - 1].text.length) > 0) first -= 1;
  const kept = JSON.stringify(steps.slice(first, at + 1));
  const outcomes = STORES.map((store) => {
    try {
      window[store].setItem(KEY, kept);
      return true;
    } catch {
      return false;
    }
  });
  return outcomes[0];
}

function restored() {
  for (const store of STORES) {
    try {
      const steps = JSON.parse(window[store].getItem(KEY));
      if (steps.every((step) => typeof step.text === "string")) return { steps, at: steps.length - 1 };
    } catch {
      // Nothing is stored there, or the browser bars storage.
    }
  }
  return { steps: [], at: -1 };
}
