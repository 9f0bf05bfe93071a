// The three views of a design: form, text and sheet.

import { byId } from "./dom.js";

const NAMES = ["form", "text", "sheet"];
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1 };
const tab = (name) => byId(`${name}-tab`);
let open = null;
let onOpen = null;
// Whether the text is open only because the design has no form.
let standingIn = false;

export const openTab = () => open;

export function showTab(chosen) {
  open = chosen;
  standingIn = chosen === "text" && tab("form").hidden;
  for (const name of NAMES) {
    tab(name).ariaSelected = name === chosen;
    tab(name).tabIndex = name === chosen ? 0 : -1;
    byId(`${name}-panel`).hidden = name !== chosen;
  }
  onOpen?.();
}

export function offerForm(offered) {
  tab("form").hidden = !offered;
  if (offered && standingIn && document.activeElement !== byId("text")) showTab("form");
  if (offered) standingIn = false;
  else if (open === "form") showTab("text");
}

export function startTabs(listener) {
  showTab("form");
  onOpen = listener;
  for (const name of NAMES) {
    tab(name).addEventListener("click", () => showTab(name));
    tab(name).addEventListener("keydown", ({ key }) => {
      if (!KEY_STEPS[key]) return;
      const offered = NAMES.filter((each) => !tab(each).hidden);
      showTab(offered.at((offered.indexOf(name) + KEY_STEPS[key]) % offered.length));
      tab(open).focus();
    });
  }
}
