// The record sheet: its preview, and printing it.

import * as api from "./api.js";
import { byId, showText } from "./dom.js";
import * as draft from "./draft.js";
import { showTab } from "./tabs.js";

const frame = byId("sheet");
let drawing = { source: null, done: null };

/** Brings the preview up to date. Resolves to whether it then shows the present design. */
export function showSheet() {
  const source = draft.current();
  if (source !== drawing.source) drawing = { source, done: draw(source) };
  return drawing.done;
}

async function draw(source) {
  let page = "";
  let note = null;
  try {
    page = (await api.render("html", source)).text;
  } catch (failure) {
    note = `There is no sheet. ${failure.message}`;
  }
  if (source !== drawing.source) return false;
  showText(byId("sheet-note"), note);
  frame.hidden = note !== null;
  if (note) {
    drawing.source = null;
    return false;
  }
  await new Promise((onload) => Object.assign(frame, { onload, srcdoc: page }));
  return source === draft.current();
}

export function startPrinting() {
  byId("print").addEventListener("click", printSheet);
  addEventListener("keydown", (event) => {
    // On a Mac, Ctrl+P moves the caret up.
    const held = navigator.platform.startsWith("Mac") ? event.metaKey : event.ctrlKey;
    if (event.key !== "p" || !held) return;
    event.preventDefault();
    printSheet();
  });
}

async function printSheet() {
  // A browser prints no frame that is hidden.
  showTab("sheet");
  if (draft.current() && (await showSheet())) frame.contentWindow.print();
}
