// Starts the page, and holds what every screen shares: Undo, Redo and the warnings that last.
// Each view adds itself as it is imported.

import "./build/designer.js";
import "./build/findings.js";
import { goToResults } from "./build/results.js";
import { printSheet } from "./build/sheet.js";
import { byId, draw, onRedraw } from "./common/dom.js";
import { dismiss, message } from "./common/notice.js";
import { openScreen } from "./common/screens.js";
import "./common/slips.js";
import "./compare.js";
import { backup } from "./files/backup.js";
import { download } from "./files/exporting.js";
import { openFirst } from "./files/opening.js";
import * as shelf from "./files/shelf.js";
import * as game from "./play/game.js";
import "./play/table.js";
import { assess, outage } from "./work/assessment.js";
import * as designs from "./work/designs.js";
import { adoptDrafts } from "./work/earlier.js";
import { isAllSaved } from "./work/storage.js";

/** What Undo and Redo work on: {steps, undo, redo}. */
const undoable = () => ({ build: designs, designs: shelf, play: game })[openScreen()];

const SHORTCUTS = {
  z: ({ shiftKey }) => (shiftKey ? undoable()?.redo : undoable()?.undo),
  y: () => undoable()?.redo,
  p: () => printSheet,
  enter: () => openScreen() === "build" && goToResults,
};

/** The browser's own undo knows one field at a time, and would take back the wrong thing. */
function takeOver(event, action) {
  if (!action || event.target.closest?.("dialog")) return;
  event.preventDefault();
  action();
}

addEventListener("keydown", (event) => {
  // On a Mac, Ctrl with a letter moves the caret.
  const held = navigator.platform.startsWith("Mac") ? event.metaKey : event.ctrlKey;
  if (held && !event.altKey) takeOver(event, SHORTCUTS[event.key.toLowerCase()]?.(event));
});
addEventListener("beforeinput", (event) =>
  takeOver(event, { historyUndo: undoable()?.undo, historyRedo: undoable()?.redo }[event.inputType]),
);
byId("undo").addEventListener("click", () => undoable().undo());
byId("redo").addEventListener("click", () => undoable().redo());

onRedraw(() => {
  const steps = undoable()?.steps();
  byId("undo").disabled = !steps?.past.length;
  byId("redo").disabled = !steps?.future.length;
  const unsaved = "This browser will not keep your latest work: its storage is full or barred.";
  draw(
    byId("warnings"),
    !isAllSaved() && message(unsaved, { "Export all": () => download(backup()) }, "warning"),
    outage() && message(`${outage().message} Your design is safe here.`, { "Try again": assess }, "error"),
  );
});

designs.onChange((cause) => cause === "another tab" || dismiss());
byId("screens").addEventListener("click", dismiss);
adoptDrafts();
openFirst();
