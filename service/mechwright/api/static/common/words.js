// Keys and values as people read and type them.

import { isObject } from "./json.js";

const CAPITALS = /\b(ac|bv|dr|ecm|hp|ht|lam|pd|rof|samd|ss|st|tl)\b/g;
const UNITS = { lb: "lb", cf: "cf", sf: "sf", kw: "kW", kws: "kWs", mph: "mph", yd: "yd" };

/** A large form asks for the same few words thousands of times in each drawing. */
function remembering(make) {
  const made = new Map();
  return (word) => made.get(word) ?? made.set(word, make(word)).get(word);
}

export const capitalized = (words) => words.replace(/^./, (first) => first.toUpperCase());

/** `left_torso` → Left torso, and `output_kw` → Output (kW) */
export const label = remembering((key) => capitalized(term(key)));

/** The same, for the middle of a sentence. */
export const term = (key) =>
  String(key)
    .replace(/(?<!_per)_(lb|cf|sf|kws?|mph|yd)$/, (_, unit) => ` (${UNITS[unit]})`)
    .replace(/[_-]+/g, " ")
    .replace(CAPITALS, (word) => word.toUpperCase());

/** `armor_class.ascending` → Armor class › Ascending */
export const pathName = (path) => path.split(".").map(label).join(" › ");

/** A name without what the service ignores when it matches one: case, spaces and hyphens. */
export const fold = remembering((name) =>
  String(name)
    .normalize("NFKC")
    .replace(/[\s_-]+/g, "")
    .toLowerCase(),
);

/** Whether each word of `query` is somewhere in `texts`. */
export function matches(query, texts) {
  const folded = texts.map(fold);
  return query.split(/\s+/).every((word) => folded.some((text) => text.includes(fold(word))));
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (chance) => chance.toLocaleString("en-US", { style: "percent", maximumFractionDigits: 1 });

const NUMBER = new Intl.NumberFormat("en-US", { maximumFractionDigits: 12 });

export function shown(value) {
  if (typeof value === "number") return NUMBER.format(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") return value;
  const items = isObject(value) ? Object.values(value) : (value ?? []);
  return items.map(shown).join(", ") || "none";
}
