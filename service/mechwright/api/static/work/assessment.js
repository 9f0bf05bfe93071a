// What the service says of the open design. It follows every change, and outlasts an outage.

import { asFailure } from "../common/api.js";
import { redraw } from "../common/dom.js";
import { listOf } from "../common/json.js";
import { tell } from "../common/notice.js";
import { loadSystem } from "./catalog.js";
import * as designs from "./designs.js";
import { asSource, documentOf, inspect, written } from "./editing.js";

// The other tab gets the time to finish its own edit, so that two never write at once.
const DELAYS_MS = { typing: 150, "another tab": 1000 };
const RETRY_MS = 4000;
let timer, latest, lastWhole, failure;

const ofOpenDesign = (each) => (each?.id === designs.current()?.id ? each : undefined);

/** The last answer about the open design: its inspection, with `source` and `findings`. */
export const answer = () => ofOpenDesign(latest);
/** The last one that had a report. It stays in view while a row is half filled in. */
export const lastReported = () => ofOpenDesign(lastWhole);
/** Whether the answer is about the design as it is now. Else it must not be acted on. */
export const isFresh = () => answer() !== undefined && answer().source === designs.source();
/** Why the service could not be asked, if it could not. */
export const outage = () => (isFresh() ? undefined : failure);

export async function assess() {
  clearTimeout(timer);
  let source = designs.source();
  if (!source || isFresh()) return;
  const { id } = designs.current();
  // An answer about an older design is dropped, however late it comes.
  const isCurrent = () => id === designs.current()?.id && source === designs.source();
  try {
    if (source.wanted) {
      const respelt = await written(source);
      if (!isCurrent()) return;
      designs.respell((source = respelt));
    }
    const inspection = await inspect(source);
    await loadSystem(documentOf(source));
    if (isCurrent()) accept({ ...inspection, id, source, findings: findingsOf(inspection) });
  } catch (error) {
    if (!isCurrent()) return;
    if (asFailure(error).problem && source.wanted) return takeBack(source, error.problem);
    failure = error;
    clearTimeout(timer);
    timer = setTimeout(assess, RETRY_MS);
  }
  redraw();
}

/** A report's findings, or a problem's errors in the same shape, each with its place. */
function findingsOf({ report, problem, places }) {
  const asFinding = (error) => ({ ...error, severity: "error", message: error.detail });
  const findings = report?.findings ?? problem.errors.map(asFinding);
  return findings.map((finding, index) => ({ ...finding, field: finding.pointer, ...places[index] }));
}

function accept(assessment) {
  [latest, failure] = [assessment, undefined];
  const { report, design, document } = assessment;
  if (report) {
    lastWhole = assessment;
    designs.describe({ name: report.name, system: report.system, homebrew: listOf(design.homebrew) });
  } else if (typeof document?.name === "string") designs.describe({ name: document.name });
}

/** For an edit that cannot be made without harm to the text. */
function takeBack({ text, type, wanted }, { errors }) {
  designs.respell({ text, type });
  const actions = { "Make it JSON, with the change": () => designs.change(asSource(wanted)) };
  tell(`The text is unchanged. ${errors[0].detail}`, actions, "warning");
  redraw();
  assess();
}

designs.onChange((cause) => {
  clearTimeout(timer);
  timer = setTimeout(assess, DELAYS_MS[cause] ?? 0);
});
addEventListener("online", assess);
