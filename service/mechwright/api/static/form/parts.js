// Picking a part, with its figures in view.

import { el } from "../common/dom.js";
import { pick } from "../common/picker.js";
import { label, shown } from "../common/words.js";
import { homebrewElsewhere, isOfKind, markOf, namesOf } from "../work/catalog.js";
import { otherwiseOf } from "./schema.js";

const NOT_FIGURES = ["id", "kind", "name", "short_name", "provenance", "source", "mtf_type", "group", "family"];
const LEADING_FIGURES = ["tons", "slots", "cost", "damage"];

function figuresOf(entry) {
  const ofType = (type) => Object.keys(entry).filter((key) => typeof entry[key] === type);
  return [...new Set([...LEADING_FIGURES, ...ofType("number"), ...ofType("string")])]
    .filter((key) => entry[key] != null && !NOT_FIGURES.includes(key))
    .map((key) => `${label(key)}\u00a0${shown(entry[key])}`)
    .join(" · ");
}

const choiceOf = (entry) => ({
  id: entry.id,
  name: entry.name ?? label(entry.id),
  group: label(entry.kind),
  detail: figuresOf(entry),
  mark: markOf(entry),
  aliases: namesOf(entry),
  tags: Object.entries(entry).flatMap(([key, value]) =>
    !NOT_FIGURES.includes(key) && typeof value === "string" ? value : [],
  ),
});

/**
 * `onPick` is given the id, and `{adopted}` if the part is another design's homebrew.
 * `without` names a first choice of no part at all.
 */
export function pickPart({ system, kinds, title, chosen, without, typed }, onPick) {
  const ofKinds = (entries) => entries.filter((entry) => isOfKind(entry, kinds));
  const own = ofKinds([...system.entries.values()]);
  const inOrder = kinds ? kinds.flatMap((kind) => own.filter((entry) => isOfKind(entry, [kind]))) : own;
  const choices = [
    ...(without ? [{ name: without }] : []),
    ...ofKinds(homebrewElsewhere(system)).map((adopted) => ({
      ...choiceOf(adopted),
      group: "From my other designs",
      mark: "homebrew",
      adopted,
    })),
    ...inOrder.map(choiceOf),
  ];
  const current = choices.find(({ id, adopted }) => id === chosen && !adopted);
  pick({ title, choices, chosen: current, typed }, ({ id, adopted }) => onPick(id, { adopted }));
}

/** The control of a field that names a part, and what to show under it. */
export function partControl(place, attributes) {
  const { form, schema, value, title, required, set } = place;
  const { system } = form;
  const kinds = schema["x-part-kinds"];
  const usual = schema.default && system.find(schema.default, kinds);
  const entry = value == null ? undefined : (system.find(value, kinds) ?? system.entries.get(form.spelt(place)));
  const unset = usual ? `${usual.name} (default)` : otherwiseOf(schema);
  const open = (typed) =>
    pickPart({ system, kinds, title, chosen: entry?.id, without: !required && unset, typed }, set);
  function onkeydown(event) {
    if (!/^\S$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    open(event.key);
  }
  const name =
    entry?.name ?? (value == null ? (required ? "Choose…" : (usual?.name ?? unset)) : `${shown(value)} (unknown)`);
  const about = entry ?? (value == null && usual);
  const mark = about && markOf(about) && el("span", { class: "mark", title: about.source }, markOf(about));
  const figures = entry && figuresOf(entry);
  return [
    el(
      "button",
      {
        ...attributes,
        class: value == null ? "menu unset" : "menu",
        role: "combobox",
        "aria-haspopup": "dialog",
        onclick: () => open(),
        onkeydown,
      },
      name,
    ),
    (mark || figures) && el("small", { class: "figures", title: figures }, mark, figures),
  ];
}
