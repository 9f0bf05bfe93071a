// Parts of a form that fold. A folded part is not drawn, so a large design stays quick.

import { byId, el, redraw } from "../common/dom.js";
import { outwards } from "../common/json.js";

// Whether each part is open, by its form's id and its pointer. It stays so from edit to edit.
const opened = new Map();

/** Once open it stays so, even when its last value is cleared. */
export function isOpen(key, usually) {
  if (usually && !opened.has(key)) opened.set(key, true);
  return opened.get(key) ?? false;
}

export function toggle(key) {
  opened.set(key, !opened.get(key));
  redraw();
}

export function folding({ form, pointer, title }, { open: usually, ...attributes }, summary, content) {
  const open = isOpen(form.id + pointer, usually);
  function onclick(event) {
    event.preventDefault();
    toggle(form.id + pointer);
  }
  const marks = { "aria-label": title, "data-pointer": pointer, "data-severity": form.severities.get(pointer) };
  return el(
    "details",
    { key: pointer, ...attributes, ...marks, open },
    el("summary", { onclick }, summary),
    open && content(),
  );
}

/** Forgets how the parts at and under `pointer` were folded. */
export function refold(formId, pointer = "") {
  for (const key of opened.keys()) {
    if (`${key}/`.startsWith(`${formId}${pointer}/`)) opened.delete(key);
  }
}

/** Unfolds the way to `pointer`, and focuses its control or else the nearest that holds it. */
export function goToField(formId, pointer) {
  const way = outwards(pointer);
  for (const each of way) opened.set(formId + each, true);
  redraw();
  const at = (each) => byId(formId).querySelector(`[data-pointer="${CSS.escape(each)}"]`);
  const node = way.map(at).find(Boolean) ?? byId(formId);
  const empty = [...node.querySelectorAll("[aria-required]")].find(
    (each) => each.value === "" && !each.matches("button"),
  );
  const control =
    node.querySelector(":scope > .heading .add") ?? empty ?? node.querySelector("input, select, textarea, button");
  control?.focus({ preventScroll: true });
  (control ?? node).scrollIntoView({ block: "nearest" });
}
