// Keys and values as people read and type them.

/** `left_torso` → Left torso */
export const label = (key) => key.replace(/[_-]+/g, " ").replace(/^./, (first) => first.toUpperCase());

/** A name without what the service ignores when it matches one: case, spaces and hyphens. */
export const fold = (name) => String(name).normalize("NFKC").replace(/[\s_-]+/g, "").toLowerCase();

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function shown(value) {
  if (typeof value === "number") return value.toLocaleString("en-US", { maximumFractionDigits: 12 });
  if (typeof value === "boolean") return value ? "yes" : "no";
  // An empty list or object is a stat too.
  return typeof value === "string" ? value : "none";
}
