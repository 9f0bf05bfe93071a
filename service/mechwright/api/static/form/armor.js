// A group whose numbers are tracks of the record sheet, such as armor, is set on their diagram.

import { diagram } from "../common/diagram.js";
import { el } from "../common/dom.js";
import { shown } from "../common/words.js";
import { number } from "./controls.js";
import { field, group, memberPlaces, strays } from "./fields.js";

/** An editor for each group that the sheet's tracks point into. */
export function diagramEditors(sheet) {
  const tracks = (sheet?.tracks ?? []).filter(({ pointer, box }) => pointer && box);
  const byGroup = Map.groupBy(tracks, ({ pointer }) => pointer.slice(0, pointer.lastIndexOf("/")));
  return Object.fromEntries(
    [...byGroup].map(([pointer, some]) => [
      pointer,
      (place) => group(place, { open: true, content: () => content(place, some) }),
    ]),
  );
}

function content(place, tracks) {
  const members = new Map(memberPlaces(place).map((each) => [each.pointer, each]));
  const drawn = tracks.filter(({ pointer }) => members.has(pointer));
  const others = [...members.values()].filter(({ pointer }) => !drawn.some((each) => each.pointer === pointer));
  const [first, ...rest] = [...Map.groupBy(drawn, (each) => each.group)].map(([title, some]) =>
    diagram(title, some, (track) => box(track, members.get(track.pointer))),
  );
  return el(
    "div",
    { class: "diagrams" },
    first,
    el("div", {}, rest, el("div", { class: "fields" }, others.map(field), strays(place))),
  );
}

function box({ name, most }, place) {
  const { form, pointer, value, title } = place;
  const severity = form.severities.get(pointer);
  const id = form.id + pointer;
  const attributes = {
    id,
    "aria-label": title,
    "aria-describedby": `${id}:most`,
    "aria-invalid": severity === "error" && "true",
  };
  return el(
    "label",
    {
      class: "gauge",
      "data-pointer": pointer,
      "data-severity": severity,
      style: { "--left": most ? Math.min(1, (Number(value) || 0) / most) : 0 },
    },
    el("small", {}, name),
    number({ ...place, schema: { ...place.schema, maximum: most } }, attributes),
    el("small", { id: `${id}:most` }, `max ${shown(most)}`),
  );
}
