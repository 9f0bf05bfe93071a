// Keeps the form, the text, the sheet and the results in step with the draft.

import { Failure } from "./api.js";
import { assess } from "./assessment.js";
import { byId, showText } from "./dom.js";
import * as draft from "./draft.js";
import { goToText, showLinks, showSource, startEditor } from "./editor.js";
import { startExporting } from "./exporting.js";
import { findingsOf, showFindings } from "./findings.js";
import { clearForm, fieldAt, goToField, hasForm, markFields, showForm } from "./form.js";
import { patched } from "./json.js";
import { dismiss, tell } from "./notice.js";
import { asSource, startOpening } from "./opening.js";
import { setFreshness, showResults } from "./results.js";
import { showSheet, startPrinting } from "./sheet.js";
import { offerForm, openTab, showTab, startTabs } from "./tabs.js";

const TYPING_PAUSE_MS = 150;
let timer = null;
// The assessment on show, and what the form was drawn from.
let shown = null;
let inForm = { source: null, offer: null };

function onChange({ by, saved }) {
  const source = draft.current();
  if (by !== "text") showSource(source);
  if (by === "form") inForm.source = source;
  // Until it is drawn again, an edit in the form would bring back an older design.
  byId("form").inert = inForm.source !== source;
  byId("undo").disabled = !draft.canUndo();
  byId("redo").disabled = !draft.canRedo();
  byId("to-json").hidden = source.type === "json";
  dismiss();
  if (!saved) tell("This browser will not keep the design. Export it before you leave.", {}, "warning");
  setFreshness("busy");
  clearTimeout(timer);
  timer = setTimeout(refresh, by ? TYPING_PAUSE_MS : 0);
}

async function refresh() {
  const source = draft.current();
  try {
    const assessment = await assess(source);
    // An answer about an older design is dropped, however late it comes.
    if (source === draft.current()) show(assessment);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    if (source !== draft.current()) return;
    setFreshness("stale");
    tell(`${failure.message} Your design is safe here.`, { "Try again": refresh }, "error");
  }
}

function show(assessment) {
  shown = assessment;
  const { source, design, system } = assessment;
  const editedInForm = source === inForm.source;
  if (system) offerForm(hasForm(system));
  if (!system || !hasForm(system)) clearForm();
  else if (!editedInForm || system.offer !== inForm.offer) {
    showForm(design, system, (edited, field) => edit(edited, { by: "form", field }));
  }
  inForm = { source, offer: system?.offer };
  byId("form").inert = false;
  showText(byId("form-note"), !system && "The form comes back once the text can be read.");
  showLinks(system);
  byId("to-json").disabled = !design;
  markFields(findingsOf(assessment));
  showResults(assessment, editedInForm);
  showFindings(assessment, { goTo, fix });
  setFreshness("fresh");
  if (openTab() === "sheet") showSheet();
}

function edit(design, how) {
  const { type } = draft.current();
  draft.change(asSource(design), how);
  if (type !== "json") tell(`The text is now JSON. Undo brings the ${type.toUpperCase()} back.`);
}

function goTo(finding) {
  const inText = openTab() === "text" || !fieldAt(finding.pointer);
  showTab(inText ? "text" : "form");
  if (inText) goToText(finding);
  else goToField(finding.pointer);
}

/** What was said of one design must not be done to another. */
const isShown = () => shown?.source === draft.current();

function fix(finding) {
  if (!isShown()) return;
  edit(patched(shown.design, finding.fix.patch));
  byId("findings").focus();
}

startTabs(() => openTab() === "sheet" && draft.current() && showSheet());
startEditor();
startExporting();
startPrinting();
byId("undo").addEventListener("click", draft.undo);
byId("redo").addEventListener("click", draft.redo);
byId("to-json").addEventListener("click", () => isShown() && edit(shown.design));
addEventListener("online", () => {
  if (!draft.current() || isShown()) return;
  dismiss();
  refresh();
});
draft.onChange(onChange);
if (draft.current()) onChange({ by: null, saved: true });
startOpening();
