// The control for one plain value. `set(undefined)` leaves the value to its default.

import { markOf } from "./catalog.js";
import { el, fill } from "./dom.js";
import { exactly } from "./json.js";
import { fold, label, shown } from "./words.js";

const NOT_FIGURES = ["id", "kind", "name", "short_name", "provenance", "source"];

/** `place` is {schema, value, required, lazy, set}. Gives the control, and anything to show under it. */
export function controlFor(place, system) {
  const { schema } = place;
  const parts = system.partsFor(schema);
  if (parts) return picker(place, parts);
  if (schema.enum) return [choices(place, system.unused)];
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
  return menu({ ...place, set }, [{ id: "true", name: "Yes" }, { id: "false", name: "No" }], chosen);
}

function checkbox({ schema, value, set }) {
  const input = el("input", {
    type: "checkbox",
    checked: isYes(value ?? schema.default),
    onchange: () => set(input.checked === schema.default ? undefined : input.checked),
  });
  return input;
}

/**
 * `offered` are {id, name, kind}. A value that is none of them stays as one more option, so that
 * the form never changes it.
 */
function menu({ schema, value, required, lazy, set }, offered, chosen, defaultName) {
  const select = el("select", { onchange: () => set(select.value || undefined) });
  function offer(entries) {
    const kinds = Map.groupBy(entries, ({ kind }) => String(kind));
    const groups = [...kinds].map(([kind, some]) => {
      const options = some.map(optionFor);
      return kinds.size > 1 ? el("optgroup", { label: label(kind) }, options) : options;
    });
    fill(
      select,
      (!required || value == null) && new Option(required ? "Choose…" : unsetName(schema, defaultName), ""),
      value != null && chosen === undefined && new Option(`${value} (unknown)`, value),
      groups,
    );
    select.value = chosen ?? value ?? "";
  }
  offer(lazy ? offered.filter(({ id }) => id === chosen) : offered);
  if (lazy) select.addEventListener("focus", () => offer(offered), { once: true });
  return select;
}

const optionFor = (entry) => new Option(markOf(entry) ? `${entry.name} (${markOf(entry)})` : entry.name, entry.id);

function unsetName(schema, defaultName) {
  if (defaultName) return `${label(defaultName)} (default)`;
  return schema["x-otherwise"] ? "Default" : "None";
}

function choices(place, unused) {
  const { schema, value } = place;
  const chosen = schema.enum.find((each) => value != null && fold(each) === fold(value));
  const ids = schema.enum.filter((each) => each === chosen || !unused.includes(each));
  return menu(place, ids.map((id) => ({ id, name: label(id) })), chosen, schema.default);
}

function picker(place, parts) {
  const usual = named(place.schema.default, parts);
  const select = menu(place, parts, named(place.value, parts)?.id, usual?.name);
  const figures = el("small", { class: "figures" });
  const describe = () => fill(figures, figuresOf(select.value ? named(select.value, parts) : usual));
  select.addEventListener("change", describe);
  return [select, describe()];
}

function named(name, parts) {
  if (name == null) return undefined;
  const spelt = (entry) => [entry.id, entry.name, entry.aliases ?? []].flat().map(fold).includes(fold(name));
  const homebrew = (entry) => markOf(entry) === "homebrew" && spelt(entry);
  return parts.find((entry) => entry.id === name) ?? parts.find(homebrew) ?? parts.find(spelt);
}

function figuresOf(entry) {
  if (!entry) return null;
  const figures = Object.entries(entry)
    .filter(([key, value]) => !NOT_FIGURES.includes(key) && ["number", "string"].includes(typeof value))
    .map(([key, value]) => `${label(key).toLowerCase()}\u00a0${shown(value)}`);
  const mark = markOf(entry) && el("span", { class: "mark", title: entry.source }, markOf(entry));
  return [mark, figures.join(" · ")];
}
