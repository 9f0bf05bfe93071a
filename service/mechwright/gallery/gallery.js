// Searches, filters and sorts the index. It is no module, since a browser loads none from a folder.
"use strict";

const form = document.querySelector("form");
const list = document.querySelector(".cards");
const count = document.getElementById("count");
const everything = count.textContent;
const FILTERS = ["system", "league", "tag", "verdict"];

const folded = (text) => text.normalize("NFKD").replace(/[\p{M}\p{P}\s]/gu, "").toLowerCase();

// In the order of their names.
const designs = [...list.children].map((card) => ({
  card,
  text: folded(card.querySelector(".about").textContent),
  ...JSON.parse(card.dataset.design),
}));

function matches(design, chosen) {
  const words = (chosen.q ?? "").split(/\s+/).map(folded);
  return (
    words.every((word) => design.text.includes(word)) &&
    FILTERS.every((name) => !chosen[name] || design[name].includes(chosen[name]))
  );
}

// Those that lack the figure come last, whichever way the rest run.
function sorted({ sort, order }) {
  const sign = order ? -1 : 1;
  if (!sort) return order ? [...designs].reverse() : designs;
  const having = designs.filter((design) => sort in design.figures);
  having.sort((a, b) => sign * (a.figures[sort] - b.figures[sort]));
  return [...having, ...designs.filter((design) => !(sort in design.figures))];
}

function show() {
  const chosen = Object.fromEntries([...new FormData(form)].filter(([, value]) => value));
  const shown = sorted(chosen).filter((design) => matches(design, chosen));
  list.replaceChildren(...shown.map((design) => design.card));
  count.textContent = shown.length < designs.length ? `${shown.length} of ${everything}` : everything;
  document.getElementById("nothing").hidden = shown.length > 0;
  return chosen;
}

// The address holds the choices, so that a link and the Back button keep them.
function follow() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const field of form.elements) field.value = given.get(field.name) ?? "";
  show();
}

form.addEventListener("input", () => history.replaceState(null, "", `#${new URLSearchParams(show())}`));
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", follow);
form.hidden = false;
follow();
