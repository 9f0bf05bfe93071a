// A unit's card: its condition, its move, and its sheet, on which damage is marked.

import { failureOf } from "../common/asking.js";
import { diagram } from "../common/diagram.js";
import { byId, draw, el } from "../common/dom.js";
import { areEqual } from "../common/json.js";
import { label, shown } from "../common/words.js";
import { field, memberPlaces, members } from "../form/fields.js";
import { begin } from "./actions.js";
import { adjust, game, unitAt, unitsWith } from "./game.js";
import { itemShapeOf, only, placeOf, shapeOf } from "./reading.js";

export function unitCard(reading, index, isNext) {
  const { name } = game().units[index];
  const { status, sheet } = reading.value ?? {};
  const mark = status?.destroyed ? ["error", "Destroyed"] : isNext && ["note", "Acts next"];
  return el(
    "section",
    { id: `unit-${index}`, class: "card unit", "aria-label": name, "aria-busy": reading.busy && "true" },
    el(
      "div",
      { class: "heading" },
      el("h2", {}, name),
      mark && el("strong", { class: "verdict", "data-severity": mark[0] }, mark[1]),
    ),
    failureOf(reading),
    status && [
      el("p", { class: "summary" }, status.summary),
      moveFields(status, index),
      tracks(sheet, index),
      status.lost_parts?.length > 0 && el("p", {}, `Lost: ${status.lost_parts.map((each) => each.name).join(", ")}`),
      status.notes?.map((note) => el("p", { class: "hint" }, note)),
      pilotFields(index),
    ],
  );
}

/** The service lists the moves that matter most. The figure of any of them can be changed. */
function moveFields({ moves = [] }, index) {
  if (moves.length < 2) return null;
  const { orders = moves[0].order } = game().units[index];
  const set = (edited) => adjust({ units: unitsWith(index, { orders: edited }) });
  const id = `move-${index}`;
  const listed = moves.findIndex(({ order }) => areEqual(order, orders));
  const menu = el(
    "select",
    { id, value: listed, onchange: ({ target }) => set(moves[target.value].order) },
    listed < 0 && el("option", { value: listed }, label(orders.move?.kind ?? "other")),
    moves.map(({ name }, each) => el("option", { value: each }, name)),
  );
  const move = placeOf(`unit-${index}`, shapeOf("unit").properties.move, orders.move, (edited) =>
    set({ ...orders, move: edited }),
  );
  const figure = orders.move && memberPlaces(move).find(({ schema }) => schema.type === "integer");
  return el(
    "div",
    { class: "move" },
    el("div", { class: "field" }, el("label", { for: id }, "Move"), menu),
    figure && field(figure),
  );
}

function pilotFields(index) {
  const { pilot } = game().units[index];
  const set = (edited) => adjust({ units: unitsWith(index, { pilot: edited.pilot }) });
  return memberPlaces(
    placeOf(
      `unit-${index}`,
      only(shapeOf("unit"), (key) => key === "pilot"),
      { pilot },
      set,
    ),
  ).map(field);
}

function tracks(sheet, index) {
  const ammunition = sheet.attacks.flatMap((attack) => attack.ammunition);
  function gauge(track) {
    const { name, left, points, group } = track;
    const attributes = {
      class: "gauge",
      "data-severity": left <= 0 && points > 0 ? "error" : left < points && "warning",
      style: { "--left": points ? Math.max(0, left) / points : 0 },
    };
    const content = [
      el("small", {}, name),
      el("span", {}, el("b", {}, shown(left)), el("small", {}, `/${shown(points)}`)),
    ];
    if (ammunition.includes(track.id)) return el("div", attributes, content);
    const words = `${group}, ${name}: ${shown(left)} of ${shown(points)}`;
    return el(
      "button",
      { ...attributes, "aria-label": words, title: "Mark damage", onclick: () => askForHit(index, track, sheet) },
      content,
    );
  }
  const groups = [...Map.groupBy(sheet.tracks, ({ group }) => group)].map(([title, some]) =>
    some.every(({ box }) => box)
      ? diagram(title, some, gauge)
      : el("figure", { key: title }, el("figcaption", {}, title), el("div", { class: "gauges" }, some.map(gauge))),
  );
  const shots = sheet.attacks
    .filter((attack) => attack.shots_left)
    .map(({ name, shots_left: left }) => `${name} ${shown(left)}`);
  return [
    el("div", { class: "tracks" }, groups),
    shots.length > 0 && el("p", { class: "hint" }, `Shots left: ${shots.join("; ")}`),
  ];
}

/** The hit starts at the track that was touched. The service passes it on from there. */
function askForHit(index, track, sheet) {
  const { name, waiting } = game().units[index];
  const shape = itemShapeOf(shapeOf("damage").properties.hits);
  const elsewhere = shape.properties.location?.enum?.filter(
    (id) => !sheet.tracks.some((each) => each.location_id === id),
  );
  let hit = { location: track.location_id ?? undefined, side: track.id.endsWith("rear_armor") ? "rear" : undefined };
  function set(edited) {
    hit = edited;
    draw(byId("hit"), members(placeOf("hit", shape, hit, set, elsewhere)));
  }
  set(JSON.parse(JSON.stringify(hit)));
  draw(byId("hit-title"), `Damage to ${name}`);
  byId("hit-form").onsubmit = () => {
    // In the middle of a phase, this must not end it.
    const phase = waiting && shapeOf("damage").properties.more_to_come && { more_to_come: true };
    begin({
      title: `${name} is hit`,
      route: "damage",
      roles: { target: index },
      body: { target: unitAt(index), hits: [hit], ...phase },
    });
  };
  byId("hit-dialog").showModal();
  byId("hit").querySelector("input").focus();
}
