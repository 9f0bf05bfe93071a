// Fields for any value, from its JSON Schema.
//
// A place is {form, schema, value, pointer, title, required, holders, set}, where `set(value, how)`
// changes the value.

import { el } from "../common/dom.js";
import { areEqual, child, isObject, withKey } from "../common/json.js";
import { tell } from "../common/notice.js";
import { label, shown } from "../common/words.js";
import { single } from "./controls.js";
import { folding } from "./folding.js";
import { list, titled } from "./lists.js";
import { itemsFor } from "./names.js";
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
  if (schema.type === "object") return titled({ ...place, schema }, el("small", {}, "Set it in the Text."));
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
  const holders = [{ schema, value: object }, ...place.holders];
  // What the design gives stays in view, so that it can be taken out.
  const isOffered = (key) => !["system", "$schema"].includes(key) && (key in object || applies(key, holders, form));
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
    holders,
    set(value, how) {
      const edited = withKey(object, key, value);
      if (TAGS.includes(key) && !how?.typed) return setVariant(place, schema, edited, how);
      place.set(place.required || Object.keys(edited).length ? edited : undefined, how);
    },
  }));
}

/** A key does not apply without another that it depends on, or where there can be nothing for it to name. */
function applies(key, holders, { unused }) {
  const [{ schema, value }] = holders;
  const needs = schema.dependentSchemas?.[key]?.anyOf[0].required ?? [];
  const own = schema.properties[key];
  const canName = !own["x-refers-to"] || itemsFor(own, holders) !== undefined;
  return canName && !unused.includes(key) && needs.every((each) => each in value);
}

// The last change of variant: the `value` that it made at `pointer`, and the entries that it `dropped`.
let varied = {};

/**
 * Another variant has other fields, and those that only the old one had are dropped. They come back
 * if the next change takes them, since the arrow keys pass through each variant of a menu.
 */
function setVariant(place, before, edited, how) {
  const { pointer } = place;
  const after = schemaFor(place.schema, edited, place.form.system);
  const earlier = varied.pointer === pointer && areEqual(varied.value, place.value) ? varied.dropped : [];
  const isKept = ([key]) =>
    key in after.properties || (key in edited && (after.partial || !(key in before.properties)));
  const entries = [...Object.entries(edited), ...earlier];
  const [value, dropped] = [Object.fromEntries(entries.filter(isKept)), entries.filter((each) => !isKept(each))];
  varied = { pointer, value, dropped };
  place.set(place.required || Object.keys(value).length ? value : undefined, how);
  const names = dropped.map(([key]) => label(key)).join(", ");
  if (names) tell(`It no longer has a use for: ${names}. Undo brings them back.`);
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
