// Where a finding is in the text.

import { keysOf } from "./json.js";

const JSON_TOKEN = /"(?:[^"\\]|\\.)*"|[{}[\]]|[^\s{}[\]:,"]+/g;
// A list's dash, or a key.
const YAML_MEMBER = /(?<=^[ -]*)(?:-(?=\s)|["']?([^\s#"'{[-][^:\n"']*)["']?:(?=\s))/gm;

/** The offset of a finding or error in `source`, or of the nearest thing that holds it. */
export function offsetOf({ pointer, line, column = 1 }, { text, type }) {
  if (line) return text.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
  if (type === "mtf") return 0;
  return (type === "json" ? inJson : inYaml)(text, keysOf(pointer));
}

function inJson(text, keys) {
  const tokens = [...text.matchAll(JSON_TOKEN)];
  const isAt = (index, marks) => marks.includes(tokens[index]?.[0] ?? "}");
  function after(index) {
    let depth = 0;
    do depth += isAt(index, "{[") - isAt(index++, "}]");
    while (depth > 0);
    return index;
  }
  let [value, found] = [0, 0];
  for (const key of keys) {
    if (!isAt(value, "{[")) break;
    const keyed = isAt(value, "{");
    let member = value + 1;
    for (let count = 0; !isAt(member, "}]"); count += 1) {
      if (keyed ? tokens[member][0] === JSON.stringify(key) : String(count) === key) break;
      member = after(member + keyed);
    }
    if (isAt(member, "}]")) break;
    [value, found] = [member + keyed, tokens[member].index];
  }
  return found;
}

/** Follows the indentation, and stops at anything written in brackets. */
function inYaml(text, keys) {
  let members = [...text.matchAll(YAML_MEMBER)].map(({ 1: key, index }) => {
    const column = index - text.lastIndexOf("\n", index) - 1;
    // A list may stand in the same column as its key.
    return { key, index, depth: column + (key === undefined ? 0.5 : 0) };
  });
  let found = 0;
  for (const key of keys) {
    const siblings = members.filter(({ depth }) => depth === members[0].depth);
    const place = siblings.findIndex((each, count) => (each.key ?? String(count)) === key);
    if (place < 0) break;
    found = siblings[place].index;
    const end = siblings[place + 1]?.index ?? Infinity;
    members = members.filter(({ index }) => index > found && index < end);
  }
  return found;
}
