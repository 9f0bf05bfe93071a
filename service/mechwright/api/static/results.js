// The verdict, headline figures, budgets, statblock and stats. Every number is the service's.

import { byId, el, fill } from "./dom.js";
import { explain } from "./explanation.js";
import { counted, label, shown } from "./words.js";

const BUDGETS_AT_A_GLANCE = 3;
// The groups of stats that are unfolded, by path. They stay so from one edit to the next.
const unfolded = new Set();
let latest = null;

byId("all-stats").addEventListener("toggle", showStats);
byId("glance").addEventListener("click", () => {
  byId("results").focus({ preventScroll: true });
  byId("results").scrollIntoView();
});

/** `state` is busy while the results are being fetched, stale if that failed, and else fresh. */
export function setFreshness(state) {
  byId("results").ariaBusy = state === "busy";
  document.body.dataset.results = state;
  if (state === "stale") showVerdict("Not checked", "warning", []);
}

export function showResults(assessment, editedInForm) {
  const { source, report, sheet, design, system } = (latest = assessment);
  // Half-way through adding a part is just when the tons that are left matter most.
  const outdated = !report && editedInForm && byId("figures").hasChildNodes();
  const readAs = design ? "" : ` The text is read as ${source.type.toUpperCase()}; “Read as” changes that.`;
  const lacking = outdated ? "These figures are from before this edit." : `It has no stats until this is put right.${readAs}`;
  const name = report?.name ?? (typeof design?.name === "string" ? design.name : "Design");
  document.title = `${name} · Mechwright`;
  fill(byId("name"), name);
  fill(byId("subtitle"), report ? `${sheet.subtitle} · ${system.name} ${report.catalog.version}` : lacking);
  fill(byId("credit"), system && `${system.credit} ${system.notice}`);
  showVerdict(...verdictOf(assessment), sheet?.budgets ?? []);
  for (const [id, draw] of Object.entries({ figures: figure, budgets: budget })) {
    byId(id).inert = outdated;
    if (!outdated) fill(byId(id), sheet?.[id].map(draw));
  }
  byId("reported").hidden = !report;
  fill(byId("statblock"), report?.statblock);
  showStats();
}

function verdictOf({ report, design }) {
  if (!report) return [design ? "Incomplete" : "Cannot be read", "error"];
  const count = (severity) => report.findings.filter((each) => each.severity === severity && !each.waived).length;
  if (!report.valid) return [`Illegal: ${counted(count("error"), "error")}`, "error"];
  return count("warning") ? [`Legal, ${counted(count("warning"), "warning")}`, "warning"] : ["Legal", "none"];
}

function showVerdict(text, severity, budgets) {
  const verdict = byId("verdict");
  // A screen reader speaks it each time that it is written.
  if (verdict.textContent !== text) fill(verdict, text);
  verdict.dataset.severity = severity;
  fill(
    byId("glance"),
    el("strong", { class: "verdict", "data-severity": severity }, text),
    budgets.slice(0, BUDGETS_AT_A_GLANCE).map((each) => el("span", {}, el("small", {}, each.label), spent(each))),
  );
}

function figure({ label: name, value, stat }) {
  const content = [el("small", {}, name), el("b", {}, value)];
  if (!stat) return el("div", { class: "figure" }, content);
  return el("button", { class: "figure", title: "How is this worked out?", onclick: () => explain(stat, latest) }, content);
}

const spent = ({ used, limit }) => `${shown(used)} / ${shown(limit)}`;

function budget(each) {
  const { label: name, used, limit } = each;
  return el(
    "div",
    { class: "budget", "data-severity": used > limit && "error" },
    el("span", {}, name),
    el("span", {}, used > limit && el("strong", {}, "Over: "), spent(each)),
    el("progress", { value: limit > 0 ? used / limit : Number(used > 0), "aria-label": name }),
  );
}

function showStats() {
  fill(byId("stats"), byId("all-stats").open && latest?.report && branches(latest.report.stats, []));
}

/** A group's rows are made only once it is unfolded: a large design has many thousands. */
function branches(stats, above) {
  return Object.entries(stats).map(([key, value]) => {
    const path = [...above, key].join(".");
    const name = Array.isArray(stats) ? (value?.name ?? String(Number(key) + 1)) : label(key);
    if (value === null || typeof value !== "object" || Object.keys(value).length === 0) {
      const onclick = () => explain(path, latest);
      return el("button", { class: "stat", onclick }, el("span", {}, name), el("b", {}, shown(value)));
    }
    const rows = el("div");
    const showRows = () => fill(rows, unfolded.has(path) && branches(value, [...above, key]));
    function ontoggle({ target }) {
      unfolded[target.open ? "add" : "delete"](path);
      showRows();
    }
    return el("details", { open: unfolded.has(path), ontoggle }, el("summary", {}, name), showRows());
  });
}
