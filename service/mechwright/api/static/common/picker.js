// Choosing one of many things, with a filter.

import { byId, draw, el } from "./dom.js";
import { fold, matches } from "./words.js";

const MOST_LISTED = 200;
const KEY_STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };
const [dialog, filter] = [byId("picker-dialog"), byId("picker-filter")];
let offer, listed, active;

/**
 * Each of `choices` is {name, group, detail, mark, aliases, tags}. `onPick` is given the one picked.
 * The list opens at `chosen`, or filtered by what was `typed` to open it.
 */
export function pick({ title, choices, chosen, typed = "" }, onPick) {
  offer = { choices, chosen, onPick };
  draw(byId("picker-title"), `Choose: ${title}`);
  filter.value = typed;
  dialog.showModal();
  applyFilter();
}

function applyFilter() {
  const query = filter.value.trim();
  const namesOf = ({ name, aliases = [] }) => [name, ...aliases];
  const isExact = (each) => namesOf(each).map(fold).includes(fold(query));
  const found = offer.choices.filter((each) =>
    matches(query, [...namesOf(each), each.group ?? "", ...(each.tags ?? [])]),
  );
  // Of two names that match, the shorter is the nearer.
  listed = query ? found.toSorted((a, b) => isExact(b) - isExact(a) || a.name.length - b.name.length) : found;
  activate(query ? 0 : listed.indexOf(offer.chosen));
}

function activate(index) {
  active = Math.max(0, Math.min(index, listed.length - 1));
  const shown = listed.slice(0, active + MOST_LISTED);
  draw(byId("picker-list"), shown.map(option));
  const rest = listed.length - shown.length;
  draw(byId("picker-note"), listed.length ? rest > 0 && `Type to find the other ${rest}.` : "Nothing matches.");
  filter.setAttribute("aria-activedescendant", `choice-${active}`);
  byId(`choice-${active}`)?.scrollIntoView({ block: "nearest" });
}

function option(choice, index) {
  const { name, group, detail, mark } = choice;
  const attributes = { id: `choice-${index}`, role: "option", "aria-selected": String(index === active) };
  return [
    !filter.value && group !== listed[index - 1]?.group && el("li", { role: "presentation", class: "group" }, group),
    el(
      "li",
      { ...attributes, "data-once": true, onclick: () => take(choice) },
      el("span", {}, name),
      mark && el("span", { class: "mark" }, mark),
      el("small", {}, detail),
    ),
  ];
}

function take(choice) {
  dialog.close();
  offer.onPick(choice);
}

filter.addEventListener("input", applyFilter);
filter.addEventListener("keydown", (event) => {
  if (event.key in KEY_STEPS) activate(active + KEY_STEPS[event.key]);
  else if (event.key === "Enter" && listed.length) take(listed[active]);
  else return;
  event.preventDefault();
});
