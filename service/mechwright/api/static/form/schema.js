// Reading a JSON Schema: which fields a value has, and what they are called.

import { isObject } from "../common/json.js";
import { capitalized, fold, label, term } from "../common/words.js";

// The keys by which the service tells variants apart, in the order that it asks them.
export const TAGS = ["kind", "id"];

// A large form asks about the same few schemas thousands of times in each drawing.
const options = new WeakMap();

/** Each thing that `schema` allows, with references followed. */
export function optionsOf(schema, root) {
  if (!options.has(schema)) {
    const { $ref, anyOf, ...own } = schema;
    const inner = anyOf ?? ($ref && [root.$defs[$ref.split("/").pop()]]);
    options.set(schema, inner?.flatMap((each) => optionsOf(each, root)).map((each) => ({ ...each, ...own })) ?? [own]);
  }
  return options.get(schema);
}

/**
 * The one schema to draw for `value`. Where text may stand for an object, that is the object.
 * One that is `partial` has only some of the object's keys.
 */
export function schemaFor(schema, value, system) {
  const allowed = optionsOf(schema, system.schema);
  const variants = allowed.filter(({ properties }) => properties);
  if (variants.length <= 1) return variants[0] ?? allowed[0];
  return variantFor(variants, isObject(value) ? value : { id: value }, system);
}

/** The variant that the tags of `object` name. Its tags offer the other variants' choices too. */
function variantFor(variants, object, system) {
  const tags = {};
  for (const tag of TAGS) {
    const given = object[tag];
    const fitting = variants.filter(({ properties, required = [] }) =>
      given == null ? !required.includes(tag) : tag in properties && takes(properties[tag], given, system),
    );
    const offered = variants.map(({ properties }) => properties[tag]).filter(Boolean);
    const own = (fitting[0] ?? variants[0]).properties[tag] ?? (!fitting.length && offered[0]);
    if (own) tags[tag] = widened(own, offered);
    if (fitting.length) variants = fitting;
    // Until this tag is chosen, nothing is known of the other fields.
    else if (variants.length > 1 && own) return { properties: tags, required: Object.keys(tags), partial: true };
  }
  const [variant] = variants;
  const ownTags = Object.entries(tags).filter(([tag]) => tag in variant.properties);
  const properties = { ...variant.properties, ...Object.fromEntries(ownTags) };
  // The variant that needs no tag is the usual one.
  const { kind } = variant.properties;
  if (kind?.enum?.length === 1 && !variant.required.includes("kind")) properties.kind.default = kind.enum[0];
  return { ...variant, properties };
}

function takes(schema, value, system) {
  if (schema.enum) return schema.enum.some((each) => fold(each) === fold(value));
  return !schema["x-part-kinds"] || system.find(value, schema["x-part-kinds"]) !== undefined;
}

function widened(own, all) {
  const keywords = ["enum", "x-part-kinds"].filter((keyword) => own[keyword]);
  const unions = keywords.map((keyword) => [keyword, [...new Set(all.flatMap((each) => each[keyword] ?? []))]]);
  return { ...own, ...Object.fromEntries(unions) };
}

/** The kinds of part that an item of this schema may be, by itself or as its `id`. */
export const partKindsOf = (schema, root) => [
  ...new Set(optionsOf(schema, root).flatMap((each) => (each.properties?.id ?? each)["x-part-kinds"] ?? [])),
];

export const titleOf = (key, schema) => schema.title ?? (key === "id" && schema["x-part-kinds"] ? "Part" : label(key));

/** What a choice that is left out comes to, where that is no one value. */
export const otherwiseOf = (schema) => capitalized(schema["x-otherwise"] ?? "none");

/** The description, unless it only repeats the title. */
export function helpOf({ description = "" }, title) {
  const repeats = description.split(" ").length <= 3 && description.endsWith(` ${title.toLowerCase()}.`);
  return repeats ? "" : description.replace(/`(.*?)`/g, (_, key) => term(key));
}

/** Whether it takes more than one control. */
export const isSection = (schema, root) =>
  optionsOf(schema, root).some(({ type }) => type === "object" || type === "array");
