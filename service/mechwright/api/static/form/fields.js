// Fields for any value, from its JSON Schema.
//
// A place is {form, schema, value, pointer, title, required, holders, set}, where `set(value, how)`
// changes the value.

import { el } from "../common/dom.js";
import { child, isObject, withKey } from "../common/json.js";
import { tell } from "../common/notice.js";
import { label, shown } from "../common/words.js";
import { single } from "./controls.js";
import { folding } from "./folding.js";
import { list } from "./lists.js";
import { helpOf, isSection, schemaFor, TAGS, titleOf } from "./schema.js";

const LEADING = ["id", "name", "catalog"];
const TRAILING = ["notes", "author", "image", "tags", "readout", "homebrew", "expect", "waive"];

/**
 * The place of a whole value. `form` is {id, system}, and may have `severities` by pointer, the
 * `unused` keys and choices, `editors` that stand in for the usual field at a pointer, and
 * `spelt(place)`, which gives a place's value as the service spells it, if that is known.
 */
export function rootPlace(form, schema, value, set) {
  const full = { severities: new Map(), unused: [], editors: {}, spelt: () => undefined, ...form };
  return { form: full, schema, value, pointer: "", required: true, holders: [], set };
}

export function field(place) {
  const schema = schemaFor(place.schema, place.value, place.form.system);
  const editor = place.form.editors[place.pointer];
  if (editor) return editor({ ...place, schema });
  if (schema.properties) return group(place);
  return (schema.type === "array" ? list : single)({ ...place, schema });
}

/** The object at a place, with its shorthand spelt out: text in its stead, or a short key. */
export function objectAt(place, { properties, required }) {
  const { value } = place;
  if (value == null) return {};
  if (isObject(value) && Object.keys(value).every((key) => key in properties)) return value;
  const spelt = place.form.spelt(place);
  if (!isObject(spelt)) return isObject(value) ? value : { [required[0] ?? Object.keys(properties)[0]]: value };
  return Object.fromEntries(
    Object.entries(spelt).map(([key, inner]) => [key, (isObject(value) ? value[key] : null) ?? inner]),
  );
}

/** The place of each key of an object: single values first, and then sections. */
export function memberPlaces(place) {
  const { form } = place;
  const schema = schemaFor(place.schema, place.value, form.system);
  const object = objectAt(place, schema);
  // What the design gives stays in view, so that it can be taken out.
  const isOffered = (key) => !["system", "$schema"].includes(key) && (key in object || !form.unused.includes(key));
  function rank(key) {
    if (LEADING.includes(key) || (key === "kind" && (schema.properties.kind.default || schema.required.includes(key))))
      return 0;
    if (TRAILING.includes(key)) return 3 + TRAILING.indexOf(key);
    return isSection(schema.properties[key], form.system.schema) ? 2 : 1;
  }
  // Whole numbers as keys come in their order.
  const keys = Object.values(Object.groupBy(Object.keys(schema.properties).filter(isOffered), rank)).flat();
  return keys.map((key) => ({
    form,
    schema: schema.properties[key],
    value: object[key],
    pointer: child(place.pointer, key),
    title: titleOf(key, schema.properties[key]),
    // An optional group is left out by emptying it, so each of its fields can be emptied.
    required: place.required && schema.required.includes(key),
    holders: [{ schema, value: object }, ...place.holders],
    set(value, how) {
      const edited = withKey(object, key, value);
      if (TAGS.includes(key) && !how?.typed) return setVariant(place, schema, edited, how);
      place.set(place.required || Object.keys(edited).length ? edited : undefined, how);
    },
  }));
}

/** Another variant has other fields. Those that only the old one had are dropped. */
function setVariant(place, before, edited, how) {
  const after = schemaFor(place.schema, edited, place.form.system);
  const dropped = Object.keys(edited).filter(
    (key) => !after.partial && key in before.properties && !(key in after.properties),
  );
  const kept = dropped.reduce((object, key) => withKey(object, key, undefined), edited);
  place.set(place.required || Object.keys(kept).length ? kept : undefined, how);
  if (dropped.length) tell(`It no longer has a use for: ${dropped.map(label).join(", ")}. Undo brings them back.`);
}

export const members = (place, places = memberPlaces(place)) =>
  el("div", { class: "fields" }, places.map(field), strays(place));

/** The keys that the schema does not know, so that they can be taken out. */
export function strays(place) {
  const schema = schemaFor(place.schema, place.value, place.form.system);
  const keys = schema.partial ? [] : Object.keys(objectAt(place, schema)).filter((key) => !(key in schema.properties));
  return keys.map((key) => {
    const pointer = child(place.pointer, key);
    const onclick = () => place.set(withKey(place.value, key, undefined));
    return el(
      "p",
      { key: pointer, class: "stray", "data-pointer": pointer, "data-severity": place.form.severities.get(pointer) },
      el("span", {}, `${key}: ${shown(place.value[key])}`),
      el("button", { class: "small", "aria-label": `Remove ${key}`, "data-once": true, onclick }, "Remove"),
    );
  });
}

/** An object's fields under a heading. One that the design leaves out starts folded. */
export function group(place, { content = () => members(place), open = place.required || place.value != null } = {}) {
  const schema = schemaFor(place.schema, place.value, place.form.system);
  const help = el("small", { class: "help" }, helpOf(schema, place.title));
  return folding(place, { class: "section", open }, el("span", {}, place.title), () => [help, content()]);
}
