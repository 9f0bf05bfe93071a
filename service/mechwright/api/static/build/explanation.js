// How a stat was worked out. It leads on to the stats that went into it.

import * as api from "../common/api.js";
import { byId, draw, el } from "../common/dom.js";
import { follow, leaves } from "../common/json.js";
import { attempt } from "../common/notice.js";
import { label, shown } from "../common/words.js";
import * as assessment from "../work/assessment.js";
import { markOf, systemOf } from "../work/catalog.js";

const dialog = byId("explanation-dialog");

export const explain = (path) => show([path], assessment.answer());

/** `trail` is the paths that the reader has followed, and ends with the one to show. */
const show = (trail, answer) =>
  attempt("explain that stat", async () => {
    const { source, report, document } = answer;
    const path = trail.at(-1);
    const valueAt = (each) => follow(report.stats, each.split("."));
    // An item of a list goes by its name, if it has one.
    const step = (key, index, keys) => (/^\d+$/.test(key) && follow(report.stats, keys.slice(0, index + 1))?.name) || label(key);
    const nameOf = (each) => each.split(".").map(step).join(" › ");
    const linksTo = (outer) =>
      leaves(valueAt(outer), [outer]).map(([each, value]) =>
        el("button", { class: "stat", onclick: () => show([...trail, each], answer) }, el("span", {}, nameOf(each)), el("b", {}, shown(value))),
      );
    // A path that is no single stat is a group of them.
    const explanation = (await api.explain(source, path)).explanations[path];
    draw(byId("explanation-title"), nameOf(path), explanation && `: ${shown(explanation.value)}`);
    draw(
      byId("explanation"),
      explanation ? working(explanation, explanation.stats.flatMap(linksTo), systemOf(document)) : linksTo(path),
      trail.length > 1 && el("button", { key: "back", onclick: () => show(trail.slice(0, -1), answer) }, `Back to ${nameOf(trail.at(-2))}`),
    );
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("button").focus();
  });

function working({ formula, symbolic, exact, entries, source }, links, system) {
  const names = entries.map((id) => {
    const entry = system.entries.get(id);
    const mark = entry && markOf(entry);
    return el("li", {}, entry?.name ?? id, " ", mark && el("span", { class: "mark" }, mark));
  });
  return [
    el(
      "div",
      { class: "formula" },
      symbolic !== formula && el("p", { class: "hint" }, symbolic),
      el("p", {}, formula),
      exact?.includes("/") && el("p", { class: "hint" }, `exactly ${exact}`),
    ),
    links.length > 0 && [el("h3", {}, "From these stats"), links],
    names.length > 0 && [el("h3", {}, "From the catalog"), el("ul", {}, names)],
    el("h3", {}, "Source"),
    el("p", {}, source),
  ];
}
