// The verdict, headline figures, budgets, statblock and stats. Every number is the service's.

import { byId, draw, el, onRedraw, redraw } from "../common/dom.js";
import { counted, label, shown } from "../common/words.js";
import * as assessment from "../work/assessment.js";
import { systemOf } from "../work/catalog.js";
import * as designs from "../work/designs.js";
import { explain } from "./explanation.js";

const BUDGETS_AT_A_GLANCE = 3;
// The groups of stats that are unfolded, by path. They stay so from one edit to the next.
const unfolded = new Set();

byId("all-stats").addEventListener("toggle", redraw);
for (const id of ["glance", "skip"]) byId(id).addEventListener("click", goToResults);

export function goToResults() {
  byId("results").focus({ preventScroll: true });
  // On a wide screen they are always in view.
  if (byId("glance").checkVisibility()) byId("results").scrollIntoView();
}

onRedraw(() => {
  const freshness = assessment.isFresh() ? "fresh" : assessment.outage() ? "stale" : "busy";
  document.body.dataset.results = designs.current() ? freshness : "none";
  byId("results").ariaBusy = freshness === "busy";
  const answer = assessment.answer() ?? {};
  const { report } = answer;
  // Half-way through adding a part is just when the tons that are left matter most.
  const { figures = [], budgets = [] } = assessment.lastReported()?.sheet ?? {};
  const name = designs.current()?.name;
  const system = systemOf(answer.document);
  document.title = name ? `${name} · Mechwright` : "Mechwright";
  draw(byId("name"), name);
  draw(byId("subtitle"), subtitleOf(answer, system));
  draw(byId("credit"), system && `${system.credit} ${system.notice}`);
  drawVerdict(freshness === "stale" ? ["Not checked", "warning"] : verdictOf(answer), budgets);
  draw(byId("figures"), figures.map(figure));
  draw(byId("budgets"), budgets.map(budget));
  byId("figures").inert = byId("budgets").inert = byId("reported").hidden = !report;
  draw(byId("statblock"), report?.statblock);
  draw(byId("stats"), byId("all-stats").open && report && branches(report.stats, []));
});

function subtitleOf({ source, document, report, sheet }, system) {
  if (!source) return null;
  if (report) return `${sheet.subtitle} · ${system.name} ${report.catalog.version}`;
  const readAs = document ? "" : ` The text is read as ${source.type.toUpperCase()}; “Read as” changes that.`;
  return (
    (assessment.lastReported()
      ? "These figures are from before this edit."
      : "It has no stats until this is put right.") + readAs
  );
}

function verdictOf({ source, report, document }) {
  if (!source) return ["Checking", "note"];
  if (!report) return [document ? "Incomplete" : "Cannot be read", "error"];
  const count = (severity) => report.findings.filter((each) => each.severity === severity && !each.waived).length;
  if (!report.valid) return [`Illegal: ${counted(count("error"), "error")}`, "error"];
  return count("warning") ? [`Legal, ${counted(count("warning"), "warning")}`, "warning"] : ["Legal", "none"];
}

function drawVerdict([text, severity], budgets) {
  draw(byId("verdict"), text);
  byId("verdict").dataset.severity = severity;
  draw(
    byId("glance"),
    el("strong", { class: "verdict", "data-severity": severity }, text),
    budgets
      .slice(0, BUDGETS_AT_A_GLANCE)
      .map((each) =>
        el("span", { "data-severity": isOver(each) && "error" }, el("small", {}, each.label), " ", spent(each)),
      ),
  );
}

function figure({ label: name, value, stat: one, group }) {
  const stat = group ?? one;
  const content = [el("small", {}, name), el("b", {}, value)];
  if (!stat) return el("div", { class: "figure" }, content);
  return el("button", { class: "figure", title: "How is this worked out?", onclick: () => explain(stat) }, content);
}

const spent = ({ used, limit }) => `${shown(used)} / ${shown(limit)}`;
const isOver = ({ used, limit }) => used > limit;

function budget(each) {
  const { label: name, used, limit } = each;
  return el(
    "div",
    { class: "budget", "data-severity": isOver(each) && "error" },
    el("span", {}, name),
    el("span", {}, isOver(each) && el("strong", {}, "Over: "), spent(each)),
    el("progress", { value: limit > 0 ? used / limit : Number(used > 0), "aria-label": name }),
  );
}

/** A group's rows are drawn only once it is unfolded: a large design has many thousands. */
function branches(stats, above) {
  return Object.entries(stats).map(([key, value]) => {
    const path = [...above, key].join(".");
    const name = Array.isArray(stats) ? (value?.name ?? String(Number(key) + 1)) : label(key);
    if (value === null || typeof value !== "object" || Object.keys(value).length === 0) {
      return el(
        "button",
        { key, class: "stat", onclick: () => explain(path) },
        el("span", {}, name),
        el("b", {}, shown(value)),
      );
    }
    function onclick(event) {
      event.preventDefault();
      if (!unfolded.delete(path)) unfolded.add(path);
      redraw();
    }
    const open = unfolded.has(path);
    return el(
      "details",
      { key, open },
      el("summary", { onclick }, name),
      el("div", {}, open && branches(value, [...above, key])),
    );
  });
}
