// The control for one plain value. `set(undefined)` leaves the value to its default.

import { el } from "../common/dom.js";
import { exactly } from "../common/json.js";
import { fold, label, shown } from "../common/words.js";
import { namesFor } from "./names.js";
import { partControl } from "./parts.js";
import { helpOf, otherwiseOf } from "./schema.js";

const TYPED = { typed: true };

/** A control with its label and help. */
export function single(place) {
  const { form, schema, pointer, title } = place;
  const [kind, control] = controlFor(place);
  const id = form.id + pointer;
  const severity = form.severities.get(pointer);
  const help = helpOf(schema, title);
  const attributes = {
    id,
    "aria-required": place.required && kind !== "checkbox" && "true",
    "aria-invalid": severity === "error" && "true",
    "aria-describedby": help !== "" && `${id}:help`,
  };
  return el(
    "div",
    { key: pointer, class: `field ${kind}`, "data-pointer": pointer, "data-severity": severity },
    el("label", { for: id }, title),
    control(place, attributes),
    help && el("small", { class: "help", id: `${id}:help` }, help),
  );
}

function controlFor({ schema, holders, pointer }) {
  if (schema["x-part-kinds"]) return ["part", partControl];
  if (schema.enum) return ["menu", choices];
  // With nothing listed to pick from, a name may still mean something that the service fills in.
  if (schema["x-refers-to"] && namesFor(schema, holders).length) return ["menu", names];
  if (schema.type === "boolean") return schema.default === undefined ? ["menu", yesOrNo] : ["checkbox", checkbox];
  if (schema.type === "integer" || schema.type === "number") return ["number", number];
  return pointer.endsWith("/notes") ? ["long", longText] : ["text", text];
}

const typing = ({ schema, value, set }) => ({
  value: value == null ? "" : shown(value),
  placeholder: schema.default ?? schema["x-otherwise"],
  autocomplete: "off",
  oninput: ({ target }) => set(target.value || undefined, TYPED),
});

const text = (place, attributes) => el("input", { ...attributes, ...typing(place) });
const longText = (place, attributes) => el("textarea", { ...attributes, ...typing(place), rows: 2 });

export function number(place, attributes) {
  const { form, schema, value, set } = place;
  const step = schema["x-step"];
  return el("input", {
    ...attributes,
    type: "number",
    style: { "--digits": String(value ?? "").length },
    value: value && Number.isNaN(Number(value)) ? form.spelt(place) : value,
    // A browser counts steps from the least value.
    min: step ? Math.ceil(schema.minimum / step) * step : schema.minimum,
    max: schema.maximum,
    step: step ?? (schema.type === "integer" ? 1 : "any"),
    // There is room for one word.
    placeholder: schema.default ?? schema["x-otherwise"]?.replace(/.* .*/, "auto"),
    oninput({ target }) {
      // What is no number goes as empty text, which is refused. Left out, it would be the default.
      const blank = target.validity.badInput ? "" : undefined;
      set(target.value ? exactly(target.value) : blank, TYPED);
    },
  });
}

const isYes = (value) => ["true", "yes"].includes(fold(value));

function checkbox({ schema, value, set }, attributes) {
  const onchange = ({ target }) => set(target.checked === schema.default ? undefined : target.checked);
  return el("input", { ...attributes, type: "checkbox", checked: isYes(value ?? schema.default), onchange });
}

/** For a flag whose default depends on the rest of the design. */
function yesOrNo(place, attributes) {
  const value = place.value == null ? undefined : isYes(place.value) ? "yes" : "no";
  return menu(
    { ...place, value, set: (answer) => place.set(answer && isYes(answer)) },
    attributes,
    ["yes", "no"],
    label,
  );
}

function choices(place, attributes) {
  const isOfUse = (choice) => !place.form.unused.includes(choice) || fold(choice) === fold(place.value);
  return menu(place, attributes, place.schema.enum.filter(isOfUse), place.schema.nameOf ?? label);
}

const names = (place, attributes) => menu(place, attributes, namesFor(place.schema, place.holders), String);

/** A value that is none of those `offered` stays as one more option, so the form never changes it. */
function menu(place, attributes, offered, nameOf) {
  const { form, schema, value, required, set } = place;
  const among = (name) => (name == null ? undefined : offered.find((each) => fold(each) === fold(name)));
  const chosen = value == null ? "" : (among(value) ?? among(form.spelt(place)));
  const option = (id, name) => el("option", { value: id }, name);
  const unset = schema.default ? `${nameOf(schema.default)} (default)` : otherwiseOf(schema);
  return el(
    "select",
    {
      ...attributes,
      class: value == null && "unset",
      value: chosen ?? shown(value),
      onchange: ({ target }) => set(target.value || undefined),
    },
    (!required || value == null) && option("", required ? "Choose…" : unset),
    chosen === undefined && option(shown(value), `${shown(value)} (unknown)`),
    offered.map((each) => option(each, nameOf(each))),
  );
}

/** A menu that no schema describes. Each of `options` is [value, name]. */
export function menuField(id, title, value, options, set) {
  const listed = options.map(([each, name]) => el("option", { value: each }, name));
  const select = el("select", { id, value, onchange: ({ target }) => set(target.value) }, listed);
  return el("div", { key: id, class: "field" }, el("label", { for: id }, title), select);
}
