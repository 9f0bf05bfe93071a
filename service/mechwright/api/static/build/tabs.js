// The three views of a design: form, text and sheet.

import { byId, redraw } from "../common/dom.js";

const NAMES = ["form", "text", "sheet"];
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1 };
const tab = (name) => byId(`${name}-tab`);

export const openTab = () => NAMES.find((name) => !byId(`${name}-panel`).hidden);

export function showTab(chosen) {
  for (const name of NAMES) {
    tab(name).ariaSelected = name === chosen;
    tab(name).tabIndex = name === chosen ? 0 : -1;
    byId(`${name}-panel`).hidden = name !== chosen;
  }
  redraw();
}

for (const [index, name] of NAMES.entries()) {
  tab(name).addEventListener("click", () => showTab(name));
  tab(name).addEventListener("keydown", ({ key }) => {
    if (!KEY_STEPS[key]) return;
    showTab(NAMES.at((index + KEY_STEPS[key]) % NAMES.length));
    tab(openTab()).focus();
  });
}
