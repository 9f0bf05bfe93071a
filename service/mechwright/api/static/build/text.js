// The design as text, with line numbers and its findings marked.

import { convert, FILE_TYPES } from "../common/api.js";
import { byId, draw, el, onRedraw, showText } from "../common/dom.js";
import { parse } from "../common/json.js";
import { attempt } from "../common/notice.js";
import * as assessment from "../work/assessment.js";
import { systemOf } from "../work/catalog.js";
import * as designs from "../work/designs.js";
import { asSource, documentOf } from "../work/editing.js";

const [area, fileType, lines] = [byId("text"), byId("file-type"), byId("lines")];

draw(
  fileType,
  Object.keys(FILE_TYPES).map((type) => el("option", { value: type }, type.toUpperCase())),
);

function typedSource() {
  // A text area has only the one kind of line ending.
  const text = designs.source().text.includes("\r\n") ? area.value.replaceAll("\n", "\r\n") : area.value;
  return { text, type: fileType.value };
}

area.addEventListener("input", () => designs.type(typedSource()));
area.addEventListener("scroll", () => (lines.scrollTop = area.scrollTop));
fileType.addEventListener("change", () => designs.change(typedSource()));
byId("to-json").addEventListener("click", () =>
  attempt("convert it", async () => {
    const source = designs.source();
    const document = source.wanted ?? parse(await convert(source));
    if (source === designs.source()) designs.change(asSource(document));
  }),
);

onRedraw(() => {
  const source = designs.source();
  if (!source) return;
  const text = source.text.replace(/\r\n?/g, "\n");
  if (area.value !== text) area.value = text;
  fileType.value = source.type;
  area.readOnly = fileType.disabled = source.wanted !== undefined;
  byId("to-json").hidden = source.type === "json" && !source.wanted;
  showText(
    byId("text-note"),
    source.wanted &&
      assessment.outage() &&
      "The form's changes are kept. They go into this text once the service answers.",
  );
  if (byId("text-panel").hidden) return;
  const numbers = text.split("\n").map((_, index) => index + 1);
  draw(lines, el("pre", {}, numbers.join("\n")), marks());
  lines.scrollTop = area.scrollTop;
  const system = systemOf(documentOf(source) ?? assessment.answer()?.document);
  const link = (name, href) => el("a", { href, target: "_blank" }, name);
  draw(
    byId("look-up"),
    system && ["Look up: ", link("fields", system.links.schema), ", ", link("parts", system.links.catalog)],
  );
});

function marks() {
  const findings = (assessment.answer()?.findings ?? []).filter(
    ({ line, severity, waived }) => line && severity !== "note" && !waived,
  );
  return [...Map.groupBy(findings, ({ line }) => line)].map(([line, some]) =>
    el(
      "mark",
      {
        "data-severity": some[0].severity,
        title: some.map(({ message }) => message).join("\n"),
        style: { "--line": line },
      },
      line,
    ),
  );
}

/** Selects what a finding is about. */
export function goToText({ line = 1, column = 1, end_column: end = 1 }) {
  const rows = area.value.split("\n");
  const lineStart = rows.slice(0, line - 1).reduce((sum, row) => sum + row.length + 1, 0);
  // The service counts characters, and a text area counts halves of some.
  const offset = (at) => lineStart + [...(rows[line - 1] ?? "")].slice(0, at - 1).join("").length;
  area.focus();
  area.setSelectionRange(offset(column), offset(end));
  area.scrollTop = line * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
}
