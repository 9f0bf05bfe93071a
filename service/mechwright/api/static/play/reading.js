// What the service says of the game: its system's fields, and each unit's status and sheet.

import * as api from "../common/api.js";
import { asking } from "../common/asking.js";
import { rootPlace } from "../form/fields.js";
import { optionsOf } from "../form/schema.js";
import { game, unitAt } from "./game.js";

const schemaOf = asking((system) => api.get(`/v1/systems/${system}/play-schema`));
const readers = [];

async function read(unit) {
  const [{ status }, sheet] = await Promise.all([
    api.post("/v1/play/status", unit),
    api.post("/v1/render/sheet", unit),
  ]);
  return { status, sheet };
}

export const playSchema = () => schemaOf(game().designs[0].system);

/** For each unit, an answer whose value is {status, sheet}. */
export const readings = () =>
  game().units.map((_, index) => (readers[index] ??= asking(read))({ ...unitAt(index), settings: game().settings }));

export const resolved = (schema) => schema && optionsOf(schema, playSchema().value)[0];

/** The schema of a unit, of the settings or of a route's own keys. A route that is not covered has none. */
export const shapeOf = (name) => resolved(playSchema().value.properties[name]);

/** `shape` with only the keys that `wanted` takes. */
export const only = (shape, wanted) => ({
  ...shape,
  description: "",
  partial: true,
  properties: Object.fromEntries(Object.entries(shape.properties).filter(([key]) => wanted(key))),
});

/** A place for the form's fields. `id` is that of the element that they are drawn in. */
export const placeOf = (id, shape, value, set, unused = []) =>
  rootPlace({ id, system: { schema: playSchema().value }, unused }, shape, value, set);
