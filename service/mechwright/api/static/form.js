// The form, built from the system's JSON Schema. An edit changes one key and keeps all the others.

import { controlFor } from "./controls.js";
import { byId, el, fill } from "./dom.js";
import { isObject } from "./json.js";
import { fold, label } from "./words.js";

const TEXT_ONLY = ["$schema", "system", "homebrew", "expect", "waive"];
// In rows past these, a menu gets its options only when it is used: 500 rows have 60,000.
const ROWS_WITH_OPTIONS = 30;
const form = byId("form");

const isSection = (schema) => Boolean(schema.$ref || schema.items);

/** A system with several kinds of document has no form. */
export const hasForm = (system) => Boolean(system.schema.properties);

/** The keys and choices that the service says are of no use to this design. */
function excluded(design, { exclusions, schema }) {
  const holds = ({ key, value }) => fold(design[key] ?? schema.properties[key].default) === fold(value);
  return exclusions.filter(holds).flatMap(({ names }) => names);
}

/** `onEdit(design, field)` is given the pointer of the field, if the edit was typed. */
export function showForm(design, system, onEdit) {
  const { name, catalog, notes, ...own } = system.schema.properties;
  const versions = { ...catalog, enum: system.catalogs };
  const offered = Object.entries(own).filter(([key]) => !TEXT_ONLY.includes(key));
  // Single values share the first rows, and sections follow.
  const inOrder = offered.toSorted(([, a], [, b]) => isSection(a) - isSection(b));
  const properties = { name, catalog: versions, ...Object.fromEntries(inOrder), notes };
  const unused = excluded(design, system);
  function set(edited, { pointer, typed, focus }) {
    onEdit(edited, typed ? pointer : null);
    // Adding or removing a row moves the places of the others.
    if (focus !== undefined || `${excluded(edited, system)}` !== `${unused}`) showForm(edited, system, onEdit);
    if (focus !== undefined) goToField(focus);
  }
  const unfolded = [...form.querySelectorAll(":scope > details[open]")].map(({ id }) => id);
  const focused = form.contains(document.activeElement) && document.activeElement.id;
  const schema = { ...system.schema, properties };
  fill(form, members({ schema, value: design, pointer: "", required: true, set }, { ...system, unused }));
  for (const id of unfolded) byId(id)?.setAttribute("open", "");
  if (focused) byId(focused)?.focus();
}

export const clearForm = () => fill(form);

/** The part of the form that shows `pointer`, or else the nearest that holds it. */
export function fieldAt(pointer) {
  for (let at = pointer; at; at = at.slice(0, at.lastIndexOf("/"))) {
    const node = byId(`place${at}`);
    if (node) return node;
  }
  return null;
}

export function goToField(pointer) {
  const node = fieldAt(pointer);
  for (let outer = node; outer; outer = outer.parentElement.closest("details")) {
    if (outer.matches("details")) outer.open = true;
  }
  node?.querySelector(".add, input, select, textarea")?.focus({ preventScroll: true });
  node?.scrollIntoView({ block: "nearest" });
}

/** The form's own words for `pointer`, such as Equipment 2 › Location, if it has a place for it. */
export function placeName(pointer) {
  const names = [];
  for (let node = fieldAt(pointer); node; node = node.parentElement.closest("[id^='place/']")) {
    // A row's name has its list's in it.
    if (!node.matches("details") || !names[0]?.startsWith(`${node.ariaLabel} `)) {
      names.unshift(node.ariaLabel ?? node.querySelector("label").textContent);
    }
  }
  return names.join(" › ");
}

/** Outlines the fields that `findings` point at. */
export function markFields(findings) {
  for (const node of form.querySelectorAll("[data-severity]")) delete node.dataset.severity;
  for (const node of form.querySelectorAll("[aria-invalid]")) node.removeAttribute("aria-invalid");
  for (const { pointer, severity, waived } of findings) {
    const node = severity !== "note" && !waived && fieldAt(pointer);
    if (node) node.dataset.severity ??= severity;
    if (node && severity === "error") byId(`field${pointer}`)?.setAttribute("aria-invalid", "true");
  }
}

/** Follows a `$ref`. Where bare text may stand for an object, the form writes the object. */
function resolved(schema, system) {
  const { $ref, anyOf, ...own } = schema;
  if (anyOf) return { ...resolved(anyOf[0], system), ...own };
  return $ref ? { ...system.schema.$defs[$ref.split("/").pop()], ...own } : schema;
}

function field(place, title, system) {
  const schema = resolved(place.schema, system);
  const build = schema.properties ? group : schema.type === "array" ? list : single;
  const node = build({ ...place, schema }, title, system);
  node.id = `place${place.pointer}`;
  return node;
}

function single(place, title, system) {
  const { schema, pointer } = place;
  const set = (value, how) => place.set(value, { pointer, ...how });
  const [control, extra] = controlFor({ ...place, set }, system);
  control.id = `field${pointer}`;
  control.required = place.required && control.type !== "checkbox";
  const help = helpOf(schema, title);
  if (help) control.title = help;
  const kind = extra ? "part" : control.type;
  return el(
    "div",
    { class: `field ${kind}` },
    el("label", { for: control.id }, extra && title === "Id" ? "Part" : title),
    control,
    extra,
    help && el("small", { class: "help" }, help),
  );
}

/** The description, unless it only repeats the title. */
function helpOf({ description = "" }, title) {
  const help = description.replaceAll("`", "");
  const repeats = help.split(" ").length <= 3 && help.endsWith(` ${title.toLowerCase()}.`);
  return repeats ? null : help || null;
}

/** A key that its description writes in capitals is an acronym. */
const titleOf = (key, { description = "" }) =>
  description.split(/\W/).includes(key.toUpperCase()) ? key.toUpperCase() : label(key);

function members({ schema, value, pointer, required, lazy, set }, system) {
  const shorthand = typeof value === "string" && schema.required[0];
  let object = shorthand ? { [shorthand]: value } : isObject(value) ? value : {};
  // What the design gives stays in view, so that it can be taken out.
  const offered = Object.entries(schema.properties).filter(([key]) => key in object || !system.unused.includes(key));
  return offered.map(([key, inner]) => {
    function setMember(edited, how) {
      object = { ...object, [key]: edited };
      if (edited === undefined) delete object[key];
      set(required || Object.keys(object).length ? object : undefined, how);
    }
    const member = { schema: inner, value: object[key], pointer: `${pointer}/${key}`, lazy, set: setMember };
    // An optional group is left out by emptying it, so each of its fields can be emptied.
    return field({ ...member, required: required && schema.required.includes(key) }, titleOf(key, inner), system);
  });
}

function section(title, schema, open, ...content) {
  const help = helpOf(schema, title);
  return el(
    "details",
    { open, "aria-label": title },
    el("summary", {}, title),
    help && el("small", { class: "help" }, help),
    content,
  );
}

/** One that the design leaves out starts folded. */
function group(place, title, system) {
  const fields = el("div", { class: "fields" }, members(place, system));
  return section(title, place.schema, place.required || place.value != null, fields);
}

function list({ schema, value, pointer, required, set }, title, system) {
  let items = Array.isArray(value) ? value : [];
  const inner = resolved(schema.items, system);
  function setItems(edited, how) {
    items = edited;
    set(required || items.length ? items : undefined, how);
  }
  function row(item, index) {
    const at = `${pointer}/${index}`;
    const name = `${title} ${index + 1}`;
    const setItem = (edited, how) => setItems(items.with(index, edited ?? null), how);
    const lazy = index >= ROWS_WITH_OPTIONS;
    const place = { schema: inner, value: item, pointer: at, required: true, lazy, set: setItem };
    const fields = inner.properties ? members(place, system) : [single(place, name, system)];
    const neighbour = `${pointer}/${Math.min(index, items.length - 2)}`;
    const remove = () => setItems(items.toSpliced(index, 1), { focus: neighbour });
    // A part's figures take the whole width, under the other fields.
    const figures = fields.map((each) => each.querySelector(":scope > .figures"));
    return el(
      "div",
      { class: "row", id: `place${at}`, role: "group", "aria-label": name },
      el("div", { class: "fields" }, fields, figures),
      el("button", { class: "remove", "aria-label": `Remove ${name}`, title: "Remove", onclick: remove }, "×"),
    );
  }
  const add = () => setItems([...items, inner.properties ? {} : null], { focus: `${pointer}/${items.length}` });
  return section(
    title,
    schema,
    true,
    items.map(row),
    el("button", { class: "add", "aria-label": `Add to ${title}`, onclick: add }, "+ Add"),
  );
}
