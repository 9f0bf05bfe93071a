// The design as text.

import { FILE_TYPES } from "./api.js";
import { byId, el, fill } from "./dom.js";
import * as draft from "./draft.js";
import { offsetOf } from "./positions.js";

const [area, fileType] = [byId("text"), byId("file-type")];

export function startEditor() {
  fill(fileType, Object.keys(FILE_TYPES).map((type) => new Option(type.toUpperCase(), type)));
  const source = () => ({ text: area.value, type: fileType.value });
  area.addEventListener("input", () => draft.change(source(), { by: "text", field: "text" }));
  fileType.addEventListener("change", () => draft.change(source(), { by: "text" }));
}

export function showSource({ text, type }) {
  area.value = text;
  fileType.value = type;
}

/** Where to look up what may be written. */
export function showLinks(system) {
  const link = (name, href) => el("a", { href, target: "_blank" }, name);
  fill(byId("look-up"), system && ["Look up: ", link("fields", system.links.schema), ", ", link("parts", system.links.catalog)]);
}

/** Selects the line that a finding or error is about, from its place on. */
export function goToText(finding) {
  const text = area.value;
  const start = offsetOf(finding, { text, type: fileType.value });
  area.focus();
  area.setSelectionRange(start, `${text}\n`.indexOf("\n", start));
  const above = text.slice(0, start).split("\n").length;
  area.scrollTop = above * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
}
