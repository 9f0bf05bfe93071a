// Fields for any value, from its JSON Schema.
//
// A place is {form, schema, value, canonical, pointer, title, required, holders, set}. `canonical` is
// the value as the service spells it, if that is known, and `set(value, how)` changes it.

import { el } from "../common/dom.js";
import { child, isObject, withKey } from "../common/json.js";
import { tell } from "../common/notice.js";
import { label, shown } from "../common/words.js";
import { single } from "./controls.js";
import { folding } from "./folding.js";
import { list } from "./lists.js";
import { helpOf, isSection, schemaFor, TAGS, titleOf } from "./schema.js";

const LEADING = ["id", "name", "kind", "catalog"];
const TRAILING = ["notes", "author", "image", "tags", "homebrew", "expect", "waive"];

/**
 * The place of a whole value. `form` is {id, system}, and may have `severities` by pointer, the
 * `unused` keys and choices, and `editors` that stand in for the usual field at a pointer.
 */
export function rootPlace(form, schema, value, set) {
  const full = { severities: new Map(), unused: [], editors: {}, ...form };
  return { form: full, schema, value, canonical: form.canonical, pointer: "", required: true, holders: [], set };
}

export function field(place) {
  const schema = schemaFor(place.schema, place.value, place.form.system);
  const editor = place.form.editors[place.pointer];
  if (editor) return editor({ ...place, schema });
  if (schema.properties) return group(place);
  return (schema.type === "array" ? list : single)({ ...place, schema });
}

/** Text that stands for an object, such as a part's name for its row, is opened out. */
export function objectAt({ value, canonical }, schema) {
  if (isObject(value)) return value;
  if (value == null) return {};
  if (isObject(canonical)) return canonical;
  return { [schema.required[0] ?? Object.keys(schema.properties)[0]]: value };
}

/** The place of each key of an object: single values first, and then sections. */
export function memberPlaces(place) {
  const { form } = place;
  const schema = schemaFor(place.schema, place.value, form.system);
  const object = objectAt(place, schema);
  // What the design gives stays in view, so that it can be taken out.
  const isOffered = (key) => !["system", "$schema"].includes(key) && (key in object || !form.unused.includes(key));
  function rank(key) {
    if (LEADING.includes(key)) return 0;
    if (TRAILING.includes(key)) return 3 + TRAILING.indexOf(key);
    return isSection(schema.properties[key], form.system.schema) ? 2 : 1;
  }
  const keys = Object.keys(schema.properties).filter(isOffered).sort((a, b) => rank(a) - rank(b));
  return keys.map((key) => ({
    form,
    schema: { ...schema.properties[key], long: key === "notes" },
    value: object[key],
    canonical: place.canonical?.[key],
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
  const dropped = Object.keys(edited).filter((key) => !after.undecided && key in before.properties && !(key in after.properties));
  const kept = dropped.reduce((object, key) => withKey(object, key, undefined), edited);
  place.set(place.required || Object.keys(kept).length ? kept : undefined, how);
  if (dropped.length) tell(`It no longer has a use for: ${dropped.map(label).join(", ")}. Undo brings them back.`);
}

export const members = (place) => el("div", { class: "fields" }, memberPlaces(place).map(field), strays(place));

/** The keys that the schema does not know, so that they can be taken out. */
function strays(place) {
  const { properties, undecided } = schemaFor(place.schema, place.value, place.form.system);
  const keys = isObject(place.value) && !undecided ? Object.keys(place.value).filter((key) => !(key in properties)) : [];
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
export function group(place, content = () => members(place), open = place.required || place.value != null) {
  const schema = schemaFor(place.schema, place.value, place.form.system);
  const help = el("small", { class: "help" }, helpOf(schema, place.title));
  return folding(place, { class: "section", open }, el("span", {}, place.title), () => [help, content()]);
}
