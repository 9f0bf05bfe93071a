// A unit's card: its condition, and its sheet, on which damage is marked.

import { failureOf } from "../common/asking.js";
import { diagram } from "../common/diagram.js";
import { el } from "../common/dom.js";
import { shown } from "../common/words.js";
import { menuField } from "../form/controls.js";
import { field, memberPlaces } from "../form/fields.js";
import { begin } from "./actions.js";
import { adjust, game, unitsWith } from "./game.js";
import { askForCorrection, askForHit, correction } from "./marking.js";
import { only, placeOf, shapeOf } from "./reading.js";

export function unitCard(reading, index, isNext) {
  const { name } = game().units[index];
  const { status, sheet } = reading.value ?? {};
  const mark = status?.destroyed ? ["error", "Destroyed"] : isNext && ["note", "Acts next"];
  const onclick = () => askForCorrection(index, reading.value);
  const correct = el("button", { class: "small", "aria-label": `Correct ${name}`, onclick }, "Correct");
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
      el("div", { class: "heading" }, el("p", { class: "summary" }, status.summary), correct),
      !status.moves && sheet.modes.length > 1 && modeMenu(status, sheet, index),
      tracks(sheet, index),
      status.lost_parts?.length > 0 && el("p", {}, `Lost: ${status.lost_parts.map((each) => each.name).join(", ")}`),
      status.notes?.map((note) => el("p", { class: "hint" }, note)),
      pilotFields(index),
    ],
  );
}

/** Where no move changes the mode, it is set by hand. */
function modeMenu({ mode }, { modes }, index) {
  const { name, state } = game().units[index];
  const options = modes.map((each) => [each.id, each.name]);
  return menuField(`mode-${index}`, "Mode", mode, options, (chosen) =>
    begin(correction(index, { ...state, mode: chosen }, `${name} changes to ${chosen}`)),
  );
}

function pilotFields(index) {
  const { pilot } = game().units[index];
  const set = (edited) => adjust({ units: unitsWith(index, { pilot: edited.pilot }) });
  const shape = only(shapeOf("unit"), (key) => key === "pilot");
  return memberPlaces(placeOf(`unit-${index}`, shape, { pilot }, set)).map(field);
}

function tracks(sheet, index) {
  const ammunition = sheet.attacks.flatMap((attack) => attack.ammunition);
  // A weapon that carries its own shots has no track on the sheet.
  const shots = sheet.attacks.flatMap(
    ({ name, shots: points, shots_left: each }) => each?.map((left) => ({ group: "Shots", name, left, points })) ?? [],
  );
  function gauge(track) {
    const { id, name, left, points, group, figures, note } = track;
    const attributes = {
      class: "gauge",
      "data-severity": left <= 0 && points > 0 ? "error" : left < points && "warning",
      style: { "--left": points ? Math.max(0, left) / points : 0 },
    };
    const content = [
      el("small", {}, name),
      el("span", {}, el("b", {}, shown(left)), el("small", {}, `/${shown(points)}`)),
      figures && el("small", {}, note),
    ];
    if (!id || ammunition.includes(id)) return el("div", attributes, content);
    const words = `${group}, ${name}: ${shown(left)} of ${shown(points)}`;
    return el(
      "button",
      { ...attributes, "aria-label": words, title: "Mark damage", onclick: () => askForHit(index, track, sheet) },
      content,
    );
  }
  const groups = [...Map.groupBy([...sheet.tracks, ...shots], ({ group }) => group)].map(([title, some]) =>
    some.every(({ box }) => box)
      ? diagram(title, some, gauge)
      : el("figure", { key: title }, el("figcaption", {}, title), el("div", { class: "gauges" }, some.map(gauge))),
  );
  return el("div", { class: "tracks" }, groups);
}
