// A design as JSON: reading it, writing it and patching it.

const LINE_WIDTH = 72;
const EXACT_DIGITS = 15;

export const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

export const keysOf = (pointer) =>
  pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));

/** A numeral that a float would round stays text, which the service reads exactly. */
export function exactly(numeral) {
  const number = Number(numeral);
  return numeral.replace(/\D/g, "").length > EXACT_DIGITS || !Number.isFinite(number) ? numeral : number;
}

export const parse = (text) =>
  JSON.parse(text, (_, value, context) =>
    typeof value === "number" && context ? exactly(context.source) : value,
  );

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

/** A copy of `design` after a fix's RFC 6902 operations, which add, replace and remove. */
export function patched(design, patch) {
  const copy = structuredClone(design);
  for (const { op, path, value } of patch) {
    const keys = keysOf(path);
    const last = keys.pop();
    const parent = keys.reduce((inner, key) => inner[key], copy);
    if (Array.isArray(parent)) {
      const index = last === "-" ? parent.length : Number(last);
      parent.splice(index, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    } else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
  return copy;
}
