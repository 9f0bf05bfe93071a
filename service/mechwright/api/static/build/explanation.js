// How a stat was worked out. It leads on to the stats that went into it.

import * as api from "../common/api.js";
import { byId, draw, el } from "../common/dom.js";
import { follow, leaves } from "../common/json.js";
import { attempt } from "../common/notice.js";
import { label, shown, term } from "../common/words.js";
import * as assessment from "../work/assessment.js";
import { markOf, systemOf } from "../work/catalog.js";

// A group of more stats than this is a list to choose from.
const MOST_WORKINGS = 3;
const dialog = byId("explanation-dialog");

export const explain = (path) => show([path], assessment.answer());

/** `trail` is the paths that the reader has followed, and ends with the one to show. */
const show = (trail, answer) =>
  attempt("explain that stat", async () => {
    const { source, report, document } = answer;
    const path = trail.at(-1);
    // An item of a list goes by its name, if it has one.
    const step = (key, index, keys) =>
      (/^\d+$/.test(key) && follow(report.stats, keys.slice(0, index + 1))?.name) || label(key);
    const nameOf = (each) => each.split(".").map(step).join(" › ");
    const linksTo = (outer) =>
      leaves(follow(report.stats, outer.split(".")), [outer]).map(([each, value]) =>
        el(
          "button",
          { class: "stat", onclick: () => show([...trail, each], answer) },
          el("span", {}, nameOf(each)),
          el("b", {}, shown(value)),
        ),
      );
    const explained = Object.entries((await api.explain(source, path)).explanations);
    const heading = ([each, { value }]) => `${nameOf(each)}: ${shown(value)}`;
    const workingOf = (each) => [
      explained.length > 1 && el("h2", {}, heading(each)),
      working(each[1], each[1].stats.flatMap(linksTo), systemOf(document)),
    ];
    draw(byId("explanation-title"), explained.length === 1 ? heading(explained[0]) : nameOf(path));
    draw(
      byId("explanation"),
      explained.length <= MOST_WORKINGS ? explained.map(workingOf) : linksTo(path),
      trail.length > 1 &&
        el(
          "button",
          { key: "back", onclick: () => show(trail.slice(0, -1), answer) },
          `Back to ${nameOf(trail.at(-2))}`,
        ),
    );
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("button").focus();
  });

/** `parts.*.tons` → the tons of all its parts, and `rules.ascending_ac` → ascending AC */
const inWords = (symbolic) =>
  symbolic.replace(/\b[a-z]\w*(\.[\w*]+)*/g, (name) => {
    const keys = name.replace(/^rules\./, "").split(".");
    const star = keys.indexOf("*");
    const words = (some) =>
      some
        .filter((key) => key !== "*")
        .map(term)
        .join(" ");
    if (star < 0) return words(keys);
    const figure = words(keys.slice(star));
    return `${figure && `the ${figure} of `}all its ${words(keys.slice(0, star))}`;
  });

function working({ formula, symbolic, exact, entries, source }, links, system) {
  const names = entries.map((id) => {
    const entry = system.entries.get(id);
    const mark = entry && markOf(entry);
    return el("li", {}, entry?.name ?? label(id), " ", mark && el("span", { class: "mark" }, mark));
  });
  return [
    el(
      "div",
      { class: "formula" },
      symbolic !== formula && el("p", { class: "hint" }, inWords(symbolic)),
      el("p", {}, formula),
      exact?.includes("/") && el("p", { class: "hint" }, `exactly ${exact}`),
    ),
    links.length > 0 && [el("h3", {}, "From these stats"), links],
    names.length > 0 && [el("h3", {}, "From the catalog"), el("ul", {}, names)],
    el("h3", {}, "Source"),
    el("p", {}, source),
  ];
}
