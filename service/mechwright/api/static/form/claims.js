// Claims about stats, as `expect` has them: for each stat a value, or a least and a most.

import { el } from "../common/dom.js";
import { child, exactly, isObject, leaves, withKey } from "../common/json.js";
import { pick } from "../common/picker.js";
import { pathName, shown } from "../common/words.js";
import { single } from "./controls.js";
import { goToField } from "./folding.js";
import { addButton, removeButton, row, titled } from "./lists.js";

const BOUNDS = { min: "At least", max: "At most" };

/** `onPick` is given the path and the value of one of `stats`. */
export function pickStat(title, stats, onPick) {
  const choices = leaves(stats).map(([path, value]) => ({ path, value, name: pathName(path), detail: `Now ${shown(value)}` }));
  pick({ title, choices }, ({ path, value }) => onPick(path, value));
}

/** `stats` are the ones to choose from. A new claim is `firstClaim` of the stat's present value. */
export function claims(place, stats, firstClaim = (value) => value ?? {}) {
  const all = isObject(place.value) ? place.value : {};
  function set(path, claim, how) {
    const edited = withKey(all, path, claim);
    place.set(Object.keys(edited).length ? edited : undefined, how);
  }
  const add = () =>
    pickStat("a stat", stats, (path, value) => {
      set(path, all[path] ?? firstClaim(value));
      goToField(place.form.id, child(place.pointer, path));
    });
  const rows = Object.entries(all).map(([path, value]) => {
    const claim = { ...place, pointer: child(place.pointer, path), title: pathName(path), value, set: (...edit) => set(path, ...edit) };
    const remove = () => {
      claim.set(undefined);
      goToField(place.form.id, place.pointer);
    };
    return row(claim, "row", el("div", { class: "fields" }, el("b", { class: "claimed" }, claim.title), fieldsOf(claim)), removeButton(claim.title, remove));
  });
  return titled(place, stats && addButton(place.title, add), el("div", { class: "items" }, rows));
}

function fieldsOf(claim) {
  const range = isObject(claim.value) ? claim.value : {};
  const exact = isObject(claim.value) ? undefined : claim.value;
  const isNumber = exact === undefined || typeof exactly(String(exact)) === "number";
  const part = (key, title, value, edited, type = "number") =>
    single({ ...claim, schema: { type }, pointer: child(claim.pointer, key), title, value, set: (to, how) => claim.set(edited(to), how) });
  return [
    part("is", "Exactly", exact, (to) => to ?? {}, isNumber ? "number" : "string"),
    isNumber && Object.entries(BOUNDS).map(([key, title]) => part(key, title, range[key], (to) => withKey(range, key, to))),
  ];
}
