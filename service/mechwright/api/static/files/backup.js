// All of my designs as one file, to keep or to take to another browser.

import { Failure } from "../common/api.js";
import { areEqual, listOf } from "../common/json.js";
import * as designs from "../work/designs.js";
import { isSource, whole } from "../work/editing.js";

const KEY = "mechwright_designs";

export function backup() {
  const kept = designs.all().map(({ name, system, changed, homebrew, history }) => ({
    name,
    system,
    changed,
    homebrew,
    ...whole(history.now),
  }));
  return { name: "mechwright-designs.json", text: JSON.stringify({ [KEY]: kept }, null, 2) };
}

export const isBackup = (text) => new RegExp(`^\\s*\\{\\s*"${KEY}"`).test(text);

/** Adds the designs that are not here yet, and gives their number. */
export function restore(text) {
  const isHere = (source) => designs.all().some(({ history }) => areEqual(whole(history.now), source));
  const added = designsIn(text).filter(({ text, type }) => !isHere({ text, type }));
  for (const { text, type, name, system, changed, homebrew } of added) {
    const entries = listOf(homebrew).filter((entry) => typeof entry?.id === "string");
    designs.add(
      { text, type },
      {
        name: String(name),
        system: system && String(system),
        changed: new Date(changed).getTime() || Date.now(),
        homebrew: entries,
      },
    );
  }
  designs.reopen();
  return added.length;
}

function designsIn(text) {
  try {
    const kept = JSON.parse(text)[KEY];
    if (kept.every(isSource)) return kept;
  } catch {
    // It is told below, like any other damage.
  }
  throw new Failure("This list of designs is damaged, so none was added.");
}
