// A document as JSON: reading it, writing it, and JSON Patch (RFC 6902).

const LINE_WIDTH = 72;
const EXACT_DIGITS = 15;

export const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
export const listOf = (value) => (Array.isArray(value) ? value : []);
export const areEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const child = (pointer, key) => `${pointer}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
export const keysOf = (pointer) =>
  pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
export const follow = (value, keys) => keys.reduce((outer, key) => outer?.[key], value);

/** `pointer`, then each pointer that it is within, but for the whole document's. */
export const outwards = (pointer) =>
  pointer ? [pointer, ...outwards(pointer.slice(0, pointer.lastIndexOf("/")))] : [];

/** A copy of `object` with one key changed, or taken out if `value` is undefined. */
export function withKey(object, key, value) {
  const copy = { ...object, [key]: value };
  if (value === undefined) delete copy[key];
  return copy;
}

/** Each single value within `value`, as [dotted path, value]. */
export const leaves = (value, path = []) =>
  value !== null && typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]))
    : [[path.join("."), value]];

/** A numeral that a float would round stays text, which the service reads exactly. */
export function exactly(numeral) {
  const number = Number(numeral);
  return numeral.replace(/\D/g, "").length > EXACT_DIGITS || !Number.isFinite(number) ? numeral : number;
}

export const parse = (text) =>
  JSON.parse(text, (_, value, context) => (typeof value === "number" && context ? exactly(context.source) : value));

/** Indented, with each short object or list of plain values on one line, as people write them. */
export function write(value, indent = "") {
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const members = Object.entries(value).map(
    ([key, item]) => (open === "{" ? `${JSON.stringify(key)}: ` : "") + write(item, inner),
  );
  const line = open + members.join(", ") + close;
  const plain = Object.values(value).every((item) => item === null || typeof item !== "object");
  if (indent && plain && line.length <= LINE_WIDTH) return line;
  return `${open}\n${inner}${members.join(`,\n${inner}`)}\n${indent}${close}${indent ? "" : "\n"}`;
}

/** A copy of `document` after operations that add, replace and remove. */
export function patched(document, patch) {
  const copy = structuredClone(document);
  for (const { op, path, value } of patch) {
    const keys = keysOf(path);
    const last = keys.pop();
    const parent = follow(copy, keys);
    if (Array.isArray(parent)) {
      const index = last === "-" ? parent.length : Number(last);
      parent.splice(index, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    } else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
  return copy;
}

/** The operations that turn `before` into `after`, and touch nothing that stays. */
export function patchBetween(before, after, path = "") {
  if (areEqual(before, after)) return [];
  if (before === undefined) return [{ op: "add", path, value: after }];
  if (after === undefined) return [{ op: "remove", path }];
  if (Array.isArray(before) && Array.isArray(after)) return patchBetweenLists(before, after, path);
  if (!isObject(before) || !isObject(after)) return [{ op: "replace", path, value: after }];
  return Object.keys({ ...after, ...before }).flatMap((key) => patchBetween(before[key], after[key], child(path, key)));
}

function patchBetweenLists(before, after, path) {
  const shorter = Math.min(before.length, after.length);
  let sameAtEnd = 0;
  while (sameAtEnd < shorter && areEqual(before.at(-1 - sameAtEnd), after.at(-1 - sameAtEnd))) sameAtEnd += 1;
  const [old, made] = [before, after].map((list) => list.slice(0, list.length - sameAtEnd));
  return [
    ...made.flatMap((item, index) => patchBetween(old[index], item, child(path, index))),
    ...old.slice(made.length).map(() => ({ op: "remove", path: child(path, made.length) })),
  ];
}
