// Marking a unit by hand: a hit that the players worked out, or a correction to its state.

import * as api from "../common/api.js";
import { asking, failureOf } from "../common/asking.js";
import { byId, draw, el, onRedraw, redraw } from "../common/dom.js";
import { isObject, withKey } from "../common/json.js";
import { members } from "../form/fields.js";
import { refold } from "../form/folding.js";
import { begin } from "./actions.js";
import { game, removeUnit, unitAt } from "./game.js";
import { placeOf, resolved, shapeOf } from "./reading.js";

const ID = "marking";
const dialog = byId("marking-dialog");
// What is being marked: {shape, value, unused, actionOf, preview, verb, tools}.
let marking;

function ask(title, what) {
  // With no dice, the service says what would come of it, or why it would be refused.
  const preview = asking(({ route, body }) => api.post(`/v1/play/${route}`, { ...body, settings: game().settings }));
  marking = { ...what, preview };
  refold(ID);
  draw(byId("marking-title"), title);
  dialog.showModal();
  redraw();
  byId(ID).querySelector("input")?.focus();
}

// Another tab may have played on, or taken the unit away.
addEventListener("storage", ({ key }) => key?.endsWith(".game") && dialog.close(), { capture: true });

onRedraw(() => {
  if (!dialog.open) return;
  const { shape, value, unused, actionOf, preview, verb, tools } = marking;
  const action = actionOf(value);
  const answer = preview(action);
  function set(edited) {
    marking.value = edited;
    redraw();
  }
  function submit(event) {
    event.preventDefault();
    if (answer.failure?.problem) return;
    dialog.close();
    begin(action);
  }
  const { events, status } = answer.value ?? {};
  draw(
    byId(ID),
    el(
      "div",
      { onkeydown: (event) => void (event.key === "Enter" && event.target.matches("input") && submit(event)) },
      members(placeOf(ID, shape, value, set, unused)),
    ),
    el(
      "div",
      { class: "outcome" },
      failureOf(answer) ?? el("p", { class: "hint" }, status?.summary ?? events?.map(({ text }) => text).join(" ")),
      el("div", { class: "heading" }, el("button", { class: "primary", onclick: submit }, verb), tools),
    ),
  );
});

/** The hit starts at the track that was touched. The service passes it on from there. */
export function askForHit(index, track, sheet) {
  const { name, waiting } = game().units[index];
  const { hits, more_to_come: hasPhases } = shapeOf("damage").properties;
  const shape = resolved(hits.items);
  const located = withKey({}, "location", track.location_id ?? undefined);
  ask(`Damage to ${name}`, {
    shape,
    value: track.id.endsWith("rear_armor") ? { ...located, side: "rear" } : located,
    unused: shape.properties.location?.enum?.filter((id) => !sheet.tracks.some((each) => each.location_id === id)),
    verb: "Mark it",
    actionOf: (hit) => ({
      title: `${name} is hit`,
      route: "damage",
      roles: { target: index },
      // In the middle of a phase, this must not end it.
      body: { target: unitAt(index), hits: [hit], ...(waiting && hasPhases && { more_to_come: true }) },
    }),
  });
}

/** The action that gives a unit another state. */
export const correction = (index, state, title) => ({
  title,
  route: "status",
  roles: { unit: index },
  body: { ...unitAt(index), state },
  logsSummary: true,
});

export function askForCorrection(index, reading) {
  const { name, state = {} } = game().units[index];
  function onclick() {
    dialog.close();
    removeUnit(index);
  }
  ask(`Correct ${name}`, {
    shape: stateShape(state, reading),
    value: state,
    verb: "Correct it",
    tools: el("button", { onclick }, "Remove unit"),
    actionOf: (edited) => correction(index, edited, `${name} is corrected`),
  });
}

/** A state's schema, with a field for each key that one of its maps has, or that the status has there. */
function stateShape(state, { status, sheet }) {
  const nameOf = (key) =>
    [...sheet.attacks, ...sheet.tracks.filter(({ location_id: place }) => !place)].find(
      ({ id }) => id?.split(".").at(-1) === key,
    )?.name;
  const modes = sheet.modes.map(({ id }) => id);
  const whole = resolved(shapeOf("unit").properties.state);
  const entries = Object.entries(whole.properties).flatMap(([key, schema]) => {
    // An inner object is the service's own record, such as of the round so far.
    if (schema.$ref) return [];
    if (key === "mode") return modes.length > 1 ? [[key, { ...schema, enum: modes }]] : [];
    if (!isObject(schema.additionalProperties)) return [[key, schema]];
    const keys = Object.keys({ ...status[key], ...state[key] });
    const fields = keys.map((each) => [each, { ...schema.additionalProperties, title: nameOf(each), description: "" }]);
    return keys.length ? [[key, { ...schema, properties: Object.fromEntries(fields), required: [] }]] : [];
  });
  return { ...whole, partial: true, properties: Object.fromEntries(entries) };
}
