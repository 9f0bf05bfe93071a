// The list of findings. Each leads to its place, and has a button if it has a fix.

import { byId, el, fill } from "./dom.js";
import { placeName } from "./form.js";
import { counted, label } from "./words.js";

let notesOpen = false;

/** A report's findings, or a problem's errors in the same shape. */
export const findingsOf = ({ report, problem }) =>
  report?.findings ?? problem.errors.map((error) => ({ ...error, severity: "error", message: error.detail }));

/** `actions` is {goTo, fix}, and each takes a finding. */
export function showFindings(assessment, actions) {
  const findings = findingsOf(assessment);
  const list = (some) => some.length > 0 && el("ul", {}, some.map((each) => item(each, actions)));
  const notes = findings.filter(({ severity }) => severity === "note");
  const omitted = assessment.problem?.errors_omitted;
  fill(
    byId("findings"),
    list(findings.filter(({ severity }) => severity !== "note")),
    omitted && el("p", { class: "hint" }, `And ${counted(omitted, "more error")}.`),
    notes.length > 0 &&
      el(
        "details",
        { open: notesOpen, ontoggle: ({ target }) => (notesOpen = target.open) },
        el("summary", {}, counted(notes.length, "note")),
        list(notes),
      ),
  );
}

function item(finding, { goTo, fix }) {
  const { severity, code, message, pointer, line, waived, reason } = finding;
  const place = line ? `line ${line}` : placeName(pointer) || pointer;
  return el(
    "li",
    { "data-severity": waived ? "note" : severity },
    el("p", {}, el("strong", {}, waived ? `Waived ${severity}` : label(severity)), " ", message),
    waived && el("p", {}, `Reason: ${reason}`),
    el(
      "p",
      { class: "hint" },
      place && [el("button", { class: "link", onclick: () => goTo(finding) }, `Go to ${place}`), " · "],
      code,
    ),
    finding.fix && el("button", { class: "fix", onclick: () => fix(finding) }, `Fix: ${finding.fix.description}`),
  );
}
