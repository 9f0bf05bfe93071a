// The control for one plain value. `set(undefined)` leaves the value to its default.

import { markOf } from "./catalog.js";
import { el, fill } from "./dom.js";
import { exactly } from "./json.js";
import { fold, label, shown } from "./words.js";

const NOT_FIGURES = ["id", "kind", "name", "short_name", "provenance", "source"];
const byName = new Intl.Collator("en", { numeric: true });

/** `place` is {schema, value, required, set}. Gives the control, and anything to show under it. */
export function controlFor(place, system) {
  const { schema } = place;
  const parts = system.partsFor(schema);
  if (parts) return picker(place, parts);
  if (schema.enum) return [choices(place)];
  if (schema.type === "boolean") return [schema.default === undefined ? yesOrNo(place) : checkbox(place)];
  return [schema.type === "integer" || schema.type === "number" ? number(place) : text(place)];
}

function text({ schema, value, set }) {
  const long = schema.maxLength === undefined && !schema.examples;
  const input = el(long ? "textarea" : "input", {
    rows: long && 2,
    placeholder: schema.default,
    autocomplete: "off",
    oninput: () => set(input.value || undefined, { typed: true }),
  });
  input.value = value ?? "";
  return input;
}

function number({ schema, value, set }) {
  const input = el("input", {
    type: "number",
    value,
    min: schema.minimum,
    max: schema.maximum,
    step: schema.type === "integer" ? 1 : "any",
    placeholder: schema.default,
    oninput() {
      // What is no number goes as empty text, which is refused. Left out, it would be the default.
      const blank = input.validity.badInput ? "" : undefined;
      set(input.value ? exactly(input.value) : blank, { typed: true });
    },
  });
  return input;
}

const isYes = (value) => ["true", "yes"].includes(fold(value));

/** For a flag whose default depends on the rest of the design. */
function yesOrNo(place) {
  const set = (answer) => place.set(answer && isYes(answer));
  const chosen = place.value == null ? undefined : String(isYes(place.value));
  return menu({ ...place, set }, [new Option("Yes", true), new Option("No", false)], chosen);
}

function checkbox({ schema, value, set }) {
  const input = el("input", {
    type: "checkbox",
    checked: isYes(value ?? schema.default),
    onchange: () => set(input.checked === schema.default ? undefined : input.checked),
  });
  return input;
}

/** A value that is none of the options stays as one more, so that the form never changes it. */
function menu({ schema, value, required, set }, options, chosen, defaultName = schema.default) {
  // Where a field has no fixed default, its description says what "Else" holds.
  const otherwise = /\bElse\b/.test(schema.description) ? "Default" : "None";
  const unset = schema.default === undefined ? otherwise : `${defaultName} (default)`;
  const select = el(
    "select",
    { onchange: () => set(select.value || undefined) },
    (!required || value == null) && new Option(required ? "Choose…" : unset, ""),
    value != null && chosen === undefined && new Option(`${value} (unknown)`, value),
    options,
  );
  select.value = chosen ?? value ?? "";
  return select;
}

function choices(place) {
  const { schema, value } = place;
  const options = schema.enum.map((each) => new Option(label(each), each));
  const chosen = schema.enum.find((each) => value != null && fold(each) === fold(value));
  return menu(place, options, chosen, label(schema.default ?? ""));
}

function picker(place, parts) {
  const kinds = Map.groupBy(parts, (entry) => String(entry.kind));
  const groups = [...kinds].map(([kind, entries]) => {
    const options = entries
      .toSorted((a, b) => byName.compare(a.name, b.name))
      .map((entry) => new Option(markOf(entry) ? `${entry.name} (${markOf(entry)})` : entry.name, entry.id));
    return kinds.size > 1 ? el("optgroup", { label: label(kind) }, options) : options;
  });
  const usual = named(place.schema.default, parts);
  const select = menu(place, groups, named(place.value, parts)?.id, usual?.name);
  const figures = el("small", { class: "figures" });
  const describe = () => fill(figures, figuresOf(select.value ? named(select.value, parts) : usual));
  select.addEventListener("change", describe);
  return [select, describe()];
}

function named(name, parts) {
  if (name == null) return undefined;
  const spelt = (entry) => [entry.id, entry.name, entry.aliases ?? []].flat().map(fold).includes(fold(name));
  // Homebrew comes last, and goes first.
  return parts.find((entry) => entry.id === name) ?? parts.findLast(spelt);
}

function figuresOf(entry) {
  if (!entry) return null;
  const figures = Object.entries(entry)
    .filter(([key, value]) => !NOT_FIGURES.includes(key) && ["number", "string"].includes(typeof value))
    .map(([key, value]) => `${label(key).toLowerCase()}\u00a0${shown(value)}`);
  const mark = markOf(entry) && el("span", { class: "mark", title: entry.source }, markOf(entry));
  return [mark, figures.join(" · ")];
}
