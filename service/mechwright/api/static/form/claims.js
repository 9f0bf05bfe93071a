// Claims about stats, as `expect` has them: for each stat a value, or a least and a most.

import { el } from "../common/dom.js";
import { child, isObject, withKey } from "../common/json.js";
import { pick } from "../common/picker.js";
import { pathName } from "../common/words.js";
import { single } from "./controls.js";
import { goToField } from "./folding.js";
import { addButton, removeButton, row, titled } from "./lists.js";

const BOUNDS = { min: "At least", max: "At most" };

/**
 * `listStats`, if there are any, gives each as {path, detail}, and maybe the `value` to start from.
 * `choices` has, by path, those of each stat that is one of a few words.
 */
export function claims(place, listStats, choices = {}) {
  const all = isObject(place.value) ? place.value : {};
  function set(path, claim, how) {
    const edited = withKey(all, path, claim);
    place.set(Object.keys(edited).length ? edited : undefined, how);
  }
  function add({ path, value }) {
    set(path, all[path] ?? value ?? choices[path]?.[0] ?? {});
    goToField(place.form.id, child(place.pointer, path));
  }
  function claimRow([path, value]) {
    const claim = {
      ...place,
      pointer: child(place.pointer, path),
      title: pathName(path),
      value,
      set: (...edit) => set(path, ...edit),
    };
    function remove() {
      claim.set(undefined);
      goToField(place.form.id, place.pointer);
    }
    const fields = fieldsOf(claim, choices[path]);
    return row(
      claim,
      "row",
      el("div", { class: "fields" }, el("b", { class: "claimed" }, claim.title), fields),
      removeButton(claim.title, remove),
    );
  }
  const choose = () =>
    pick({ title: "a stat", choices: listStats().map((each) => ({ ...each, name: pathName(each.path) })) }, add);
  return titled(
    place,
    listStats && addButton(place.title, choose),
    el("div", { class: "items" }, Object.entries(all).map(claimRow)),
  );
}

function fieldsOf(claim, choices = []) {
  const [range, exact] = isObject(claim.value) ? [claim.value, undefined] : [{}, claim.value];
  const part = (key, title, schema, value, edited) =>
    single({
      ...claim,
      schema,
      pointer: child(claim.pointer, key),
      title,
      value,
      required: Boolean(schema.enum),
      set: (to, how) => claim.set(edited(to), how),
    });
  const isWord = typeof exact === "boolean" || (typeof exact === "string" && !/^[-\d.]/.test(exact));
  if (choices.length) return part("is", "Exactly", { enum: choices }, exact, (to) => to);
  if (isWord) return part("is", "Exactly", { type: "string" }, String(exact), (to) => to ?? "");
  return [
    ...Object.entries(BOUNDS).map(([key, title]) =>
      part(key, title, { type: "number" }, range[key], (to) => withKey(range, key, to)),
    ),
    part("is", "Exactly", { type: "number" }, exact, (to) => to ?? {}),
  ];
}
