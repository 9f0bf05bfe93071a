// The list of findings. Each leads to its place, and can be fixed or waived.

import { byId, draw, el, onRedraw } from "../common/dom.js";
import { listOf, patched } from "../common/json.js";
import { counted, label } from "../common/words.js";
import { goToField } from "../form/folding.js";
import { FORM, placeName } from "../form/form.js";
import * as assessment from "../work/assessment.js";
import { systemOf } from "../work/catalog.js";
import * as designs from "../work/designs.js";
import { documentOf, edit } from "../work/editing.js";
import { openTab, showTab } from "./tabs.js";
import { goToText } from "./text.js";

onRedraw(() => {
  const { findings = [], problem, report } = assessment.answer() ?? {};
  const inText = openTab() === "text" || !(designs.source() && systemOf(documentOf(designs.source())));
  const list = (some) =>
    some.length > 0 &&
    el(
      "ul",
      {},
      some.map((each) => item(each, inText, report)),
    );
  const notes = findings.filter(({ severity }) => severity === "note");
  draw(
    byId("findings"),
    list(findings.filter(({ severity }) => severity !== "note")),
    problem?.errors_omitted > 0 && el("p", { class: "hint" }, `And ${counted(problem.errors_omitted, "more error")}.`),
    notes.length > 0 && el("details", {}, el("summary", {}, counted(notes.length, "note")), list(notes)),
  );
});

function item(finding, inText, report) {
  const { severity, code, message, field, line, fix, waived, reason } = finding;
  const place = inText ? line && `line ${line}` : placeName(field);
  function goTo() {
    showTab(inText ? "text" : "form");
    if (inText) goToText(finding);
    else goToField(FORM, field);
  }
  const applyFix = () => amend((document) => patched(document, fix.patch));
  return el(
    "li",
    { "data-severity": waived ? "note" : severity },
    el("p", {}, el("strong", {}, waived ? `Waived ${severity}` : label(severity)), " ", message),
    waived && el("p", {}, `Reason: ${reason}`),
    el(
      "p",
      { class: "hint" },
      place && [el("button", { class: "link", onclick: goTo }, `Go to ${place}`), " · "],
      code,
    ),
    el(
      "div",
      { class: "tools" },
      fix && el("button", { class: "small", "data-once": true, onclick: applyFix }, `Fix: ${fix.description}`),
      report &&
        !waived &&
        severity !== "note" &&
        el("button", { class: "small", onclick: () => askWhy(finding) }, "Waive"),
    ),
  );
}

/** What was said of one design must not be done to another. */
function amend(change) {
  if (!assessment.isFresh()) return;
  edit(change(documentOf(designs.source())));
  byId("findings").focus({ preventScroll: true });
}

function askWhy({ code, pointer, message }) {
  const form = byId("waiver");
  draw(byId("waived"), message);
  form.reset();
  form.onsubmit = () => {
    const waiver = { code, ...(pointer && { pointer }), reason: byId("waiver-reason").value };
    byId("waive-dialog").close();
    amend((document) => ({ ...document, waive: [...listOf(document.waive), waiver] }));
  };
  byId("waive-dialog").showModal();
}
