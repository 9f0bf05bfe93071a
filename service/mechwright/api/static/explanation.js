// How a stat was worked out. It leads on to the stats that went into it.

import * as api from "./api.js";
import { markOf } from "./catalog.js";
import { byId, el, fill } from "./dom.js";
import { attempt } from "./notice.js";
import { label, shown } from "./words.js";

const dialog = byId("explanation-dialog");

export const explain = (path, assessment) =>
  attempt("explain that stat", async () => {
    // Explanations are many times the size of a report, so they are fetched only when wanted.
    assessment.explanations ??= (await api.explain(assessment.source)).explanations;
    show([path], assessment);
    if (!dialog.open) dialog.showModal();
  });

/** `trail` is the paths that the reader has followed, and ends with the one to show. */
function show(trail, assessment) {
  const { explanations, system } = assessment;
  const path = trail.at(-1);
  // An item of a list goes by its name, if it has one.
  const step = (key, index, keys) =>
    (/^\d+$/.test(key) && explanations[[...keys.slice(0, index + 1), "name"].join(".")]?.value) || label(key);
  const nameOf = (each) => each.split(".").map(step).join(" › ");
  const follow = (paths) => () => {
    show(paths, assessment);
    dialog.querySelector("button").focus();
  };
  const within = (outer) =>
    outer in explanations ? [outer] : Object.keys(explanations).filter((each) => each.startsWith(`${outer}.`));
  const link = (each) =>
    el(
      "button",
      { class: "stat", onclick: follow([...trail, each]) },
      el("span", {}, nameOf(each)),
      el("b", {}, shown(explanations[each].value)),
    );
  const explanation = explanations[path];
  fill(byId("explanation-title"), nameOf(path), explanation && `: ${shown(explanation.value)}`);
  fill(
    byId("explanation"),
    // A path that is no single stat is a group of them.
    explanation ? working(explanation, explanation.stats.flatMap(within).map(link), system) : within(path).map(link),
    trail.length > 1 && el("button", { onclick: follow(trail.slice(0, -1)) }, `Back to ${nameOf(trail.at(-2))}`),
  );
}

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
