// A list: a row for each item, or a card that folds if an item has lists of its own.

import { el } from "../common/dom.js";
import { child, isObject, listOf } from "../common/json.js";
import { label } from "../common/words.js";
import { single } from "./controls.js";
import { memberPlaces, members, objectAt } from "./fields.js";
import { folding, goToField, isOpen, refold, toggle } from "./folding.js";
import { nameOf } from "./names.js";
import { pickPart } from "./parts.js";
import { helpOf, optionsOf, partKindsOf, schemaFor } from "./schema.js";

// A row of more fields than this shows the first few, and any other that it needs or has.
const MOST_FIELDS_IN_A_ROW = 6;
const FIRST_FEW = 3;
// Lists whose items are alternatives, and so are best read side by side.
const SIDE_BY_SIDE = /\/modes$/;

/** A list's heading and help, with `tools` beside them. */
export function titled({ form, schema, pointer, title }, tools, ...content) {
  return el(
    "section",
    {
      key: pointer,
      class: "section",
      role: "group",
      "aria-label": title,
      "data-pointer": pointer,
      "data-severity": form.severities.get(pointer),
    },
    el("div", { class: "heading" }, el("h3", {}, title), el("small", { class: "help" }, helpOf(schema, title)), tools),
    content,
  );
}

export const addButton = (title, onclick) =>
  el("button", { class: "add small", "aria-label": `Add to ${title}`, "data-once": true, onclick }, "+ Add");

export const removeButton = (title, onclick) =>
  el("button", { class: "remove", "aria-label": `Remove ${title}`, title: "Remove", "data-once": true, onclick }, "×");

/** Adds `item` to the end of a list, and goes to it. */
export function append(place, item, how) {
  const items = listOf(place.value);
  place.set([...items, item], how);
  goToField(place.form.id, child(place.pointer, items.length));
}

export function list(place, { tools, above } = {}) {
  const layout = SIDE_BY_SIDE.test(place.pointer) ? "items side-by-side" : "items";
  const items = listOf(place.value).map((_, index) => item(place, index));
  return titled(place, [tools, addButton(place.title, () => add(place))], above, el("div", { class: layout }, items));
}

/** A list of parts asks for the part at once. */
function add(place) {
  const { system } = place.form;
  const options = optionsOf(place.schema.items, system.schema);
  const variants = options.filter(({ properties }) => properties);
  const kinds = partKindsOf(place.schema.items, system.schema);
  if (!kinds.length) return append(place, variants.length ? {} : "");
  const without = variants.some(({ required }) => !required.includes("id")) && "One of your own, with your figures";
  pickPart({ system, kinds, title: place.title, without }, (id, how) =>
    append(place, variants.length ? (id ? { id } : {}) : id, how),
  );
}

function item(outer, index) {
  const { form, pointer } = outer;
  const items = outer.value;
  const place = {
    ...outer,
    schema: outer.schema.items,
    value: items[index] === "" ? undefined : items[index],
    pointer: child(pointer, index),
    title: `${outer.title} ${index + 1}`,
    required: true,
    set(value, how) {
      const renamed = !place.schema["x-refers-to"] && nameOf(value) !== nameOf(items[index]) && place.pointer;
      outer.set(items.with(index, value ?? ""), { renamed, ...how });
    },
  };
  function remove() {
    // The items after it move up, and must not take over its folding.
    for (let moved = index; moved < items.length; moved += 1) refold(form.id, child(pointer, moved));
    outer.set(outer.required || items.length > 1 ? items.toSpliced(index, 1) : undefined);
    goToField(form.id, pointer);
  }
  const schema = schemaFor(place.schema, place.value, form.system);
  const button = removeButton(place.title, remove);
  if (!schema.properties) return row(place, "row plain", single({ ...place, schema }), button);
  const fields = memberPlaces(place);
  const holdsLists = optionsOf(place.schema, form.system.schema).some((each) =>
    Object.values(each.properties ?? {}).some(({ type }) => type === "array"),
  );
  if (!holdsLists) return row(place, "row", rowFields(place, fields), button);
  const copy = el(
    "button",
    { class: "small", "aria-label": `Copy ${place.title}`, onclick: () => append(outer, place.value) },
    "Copy",
  );
  const open = SIDE_BY_SIDE.test(pointer);
  const card = folding(place, { open }, summaryOf(place, objectAt(place, schema)), () => members(place));
  return el("div", { key: place.pointer, class: "item" }, card, el("div", { class: "tools" }, copy, button));
}

function rowFields(place, fields) {
  if (fields.length <= MOST_FIELDS_IN_A_ROW) return members(place);
  const { form, title, value } = place;
  const more = `${form.id}${place.pointer}/*`;
  const showsAll = isOpen(more, !nameOf(value));
  const isShown = (each, index) =>
    isOpen(form.id + each.pointer, index < FIRST_FEW || each.required || each.value != null) || showsAll;
  const attributes = {
    class: "more",
    "aria-label": `More of ${title}`,
    "aria-expanded": String(showsAll),
    title: "More fields",
  };
  return [members(place, fields.filter(isShown)), el("button", { ...attributes, onclick: () => toggle(more) }, "⋯")];
}

export const row = ({ form, pointer, title }, kind, ...content) =>
  el(
    "div",
    {
      key: pointer,
      class: kind,
      role: "group",
      "aria-label": title,
      "data-pointer": pointer,
      "data-severity": form.severities.get(pointer),
    },
    content,
  );

/** A card's name and count, and the names of what it holds. */
function summaryOf({ form, title }, object) {
  const called = (each) =>
    (isObject(each) && each.name) || form.system.entries.get(nameOf(each))?.name || label(nameOf(each) ?? "");
  const held = Object.values(object).flatMap(listOf).map(called).filter(Boolean);
  return [
    el("b", {}, object.count > 1 && `${object.count} × `, String(called(object) || title)),
    el("small", {}, held.join(", ")),
  ];
}
