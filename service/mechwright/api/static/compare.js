// The screen that compares two designs, and gives the odds of their duel.

import * as api from "./common/api.js";
import { asking, codeOf, failureOf } from "./common/asking.js";
import { byId, draw, el, onRedraw, redraw } from "./common/dom.js";
import { openScreen } from "./common/screens.js";
import { counted, label, pathName, percent, shown } from "./common/words.js";
import { pickDesign } from "./files/choosing.js";
import * as designs from "./work/designs.js";
import { named } from "./work/editing.js";
import { tab } from "./work/storage.js";

const TITLES = ["First design", "Second design"];
let chosen = tab.get("compared") ?? [];

const comparison = asking(async (pair) => {
  const sheets = pair.map((design) => api.post("/v1/render/sheet", design));
  const [differences, ...both] = await Promise.all([api.post("/v1/compare", { designs: pair }), ...sheets]);
  return { ...differences, sheets: both };
});
const duel = asking((pair) => api.post("/v1/play/duel", { sides: pair.map((design) => ({ design })) }));

/** One of my designs is compared as it is now. The first is the open design, until one is picked. */
function sideAt(index) {
  const picked = chosen[index];
  const design = picked ? designs.get(picked.id) : index === 0 && designs.current();
  return design ? { ...design, source: design.history.now } : picked;
}

onRedraw(() => {
  if (openScreen() !== "compare") return;
  const [first, second] = TITLES.map((_, index) => sideAt(index));
  const sides = [first, first?.system && second?.system !== first.system ? undefined : second];
  const pair = sides.every(Boolean) && sides.map(({ source }) => named(source));
  draw(
    byId("compare-screen"),
    el(
      "div",
      { class: "pair" },
      sides.map((side, index) => chooser(side, index, index > 0 && sides[0]?.system)),
    ),
    pair
      ? results(pair)
      : el("p", { class: "hint" }, "Choose two designs, to see how they differ and which would win a duel."),
  );
});

function chooser(side, index, system) {
  function onPick(design) {
    chosen = Object.assign([], chosen, { [index]: design });
    tab.put("compared", chosen);
    redraw();
  }
  const attributes = { id: `side-${index}`, class: "menu", role: "combobox", "aria-haspopup": "dialog" };
  return el(
    "div",
    { class: "field" },
    el("label", { for: attributes.id }, TITLES[index]),
    el("button", { ...attributes, onclick: () => pickDesign(system, onPick) }, side?.name ?? "Choose…"),
  );
}

function results(pair) {
  const answer = comparison(pair);
  if (!answer.value) return failureOf(answer);
  const { from, to, parts, changes, sheets } = answer.value;
  const table = (title, rows) => comparedTable(title, [from.name, to.name], rows);
  const fight = duel(pair);
  const stats = changes.filter(({ kind }) => kind === "stat");
  return el(
    "div",
    { "aria-busy": answer.busy && "true" },
    failureOf(answer),
    codeOf(fight.failure) !== "not-covered" &&
      el("section", { "aria-label": "Duel" }, el("h3", {}, "Duel"), odds(fight)),
    table("Figures", [["Legal", from.valid, to.valid], ...figureRows(sheets)]),
    parts.length > 0 &&
      table(
        "Parts that differ",
        parts.map(({ name, place, before, after }) => [place ? `${name} (${label(place)})` : name, before, after]),
      ),
    el(
      "details",
      {},
      el("summary", {}, `All that differs: ${counted(stats.length, "stat")}`),
      table(
        "Stats",
        stats.map(({ path, before, after }) => [pathName(path), before, after]),
      ),
    ),
  );
}

function figureRows(sheets) {
  const labels = new Set(sheets.flatMap(({ figures }) => figures.map((each) => each.label)));
  return [...labels].map((name) => [
    name,
    ...sheets.map(({ figures }) => figures.find((each) => each.label === name)?.value),
  ]);
}

function comparedTable(title, names, rows) {
  const row = ([name, ...values]) =>
    el(
      "tr",
      { class: values[0] !== values[1] && "differs" },
      el("th", { scope: "row" }, name),
      values.map((value) => el("td", {}, value == null ? "–" : shown(value))),
    );
  const head = el(
    "tr",
    {},
    [title, ...names].map((name) => el("th", { scope: "col" }, name)),
  );
  return el(
    "table",
    { key: title, class: "compared", "aria-label": title },
    el("thead", {}, head),
    el("tbody", {}, rows.map(row)),
  );
}

function odds(answer) {
  if (answer.busy) return el("p", { class: "hint" }, "Working out the odds…");
  if (answer.failure) return failureOf(answer);
  const { wins, draw: drawn, sides, exact, margin, trials, mean_rounds: rounds, doctrine } = answer.value;
  const outcomes = [
    [sides[0][0].name, wins[0]],
    ["A draw", drawn],
    [sides[1][0].name, wins[1]],
  ];
  const basis = exact ? "These odds are exact." : `From ${shown(trials)} fights, to within ${percent(margin)}.`;
  return [
    el(
      "div",
      { class: "outcomes" },
      outcomes.map(([name, chance]) => el("p", {}, el("b", {}, percent(chance)), " ", el("small", {}, name))),
    ),
    el(
      "div",
      { class: "odds-bar" },
      outcomes.map(([, chance]) => el("span", { style: { "flex-grow": chance } })),
    ),
    el("p", { class: "hint" }, `${basis} A fight lasts ${rounds.toFixed(1)} rounds on average.`),
    el("details", { class: "hint" }, el("summary", {}, "How they fight"), shown(doctrine)),
  ];
}
