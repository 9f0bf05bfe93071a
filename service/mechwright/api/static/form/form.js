// The form of the open design.

import { byId, draw, el, onRedraw, showText } from "../common/dom.js";
import { areEqual, follow, keysOf, leaves, listOf, outwards } from "../common/json.js";
import { openScreen } from "../common/screens.js";
import { fold, label, shown } from "../common/words.js";
import * as assessment from "../work/assessment.js";
import { systemOf } from "../work/catalog.js";
import * as designs from "../work/designs.js";
import { documentOf, edit } from "../work/editing.js";
import { diagramEditors } from "./armor.js";
import { claims } from "./claims.js";
import { single } from "./controls.js";
import { group, members, rootPlace } from "./fields.js";
import { refold } from "./folding.js";
import { append, list } from "./lists.js";
import { pickPart } from "./parts.js";
import { withReferences } from "./renaming.js";
import { schemaFor } from "./schema.js";
import { slotEditors } from "./slots.js";

export const FORM = "form";
const node = byId(FORM);
let drawnId;

onRedraw(() => {
  const { id, history } = designs.current() ?? {};
  if (!id || openScreen() !== "build" || byId("form-panel").hidden) return;
  const document = documentOf(history.now);
  const system = systemOf(document);
  const lacking = document
    ? "The form comes back once the text names a system."
    : "The form comes back once the text can be read.";
  showText(byId("form-note"), !system && assessment.isFresh() && lacking);
  // While the service reads a new text, an edit here would bring back the older one.
  node.inert = !system;
  if (id !== drawnId) refold(FORM);
  if (id !== drawnId || (!system && assessment.isFresh())) draw(node);
  drawnId = id;
  if (system) draw(node, members(placeOf(document, system)));
});

function placeOf(document, system) {
  const reported = assessment.lastReported();
  const form = {
    id: FORM,
    system,
    severities: severitiesOf(assessment.answer()?.findings ?? []),
    unused: unusedBy(document, system),
    editors: {
      "/catalog": (place) => single({ ...place, schema: { ...place.schema, enum: system.catalogs } }),
      "/readout": (place) => group(place, { open: false }),
      "/homebrew": homebrew,
      "/expect": (place) => claims(place, reported && (() => statsOf(reported))),
      ...diagramEditors(reported?.sheet),
      ...slotEditors(reported, () => root),
    },
    spelt({ pointer, value }) {
      const [written, spelt] = [reported?.document, reported?.design].map((each) => follow(each, keysOf(pointer)));
      return areEqual(written, value) ? spelt : undefined;
    },
  };
  const root = rootPlace(form, system.schema, document, (edited, { adopted, renamed, typed } = {}) => {
    const whole = adopted ? { ...edited, homebrew: [...listOf(edited.homebrew), adopted] } : edited;
    edit(renamed ? withReferences(root, whole, renamed) : whole, { typed });
  });
  return root;
}

const statsOf = ({ report }) =>
  leaves(report.stats).map(([path, value]) => ({ path, value, detail: `Now ${shown(value)}` }));

/** The worst finding at or under each pointer. The service lists errors first. */
function severitiesOf(findings) {
  const counted = findings.filter(({ severity, waived }) => severity !== "note" && !waived);
  return new Map(counted.flatMap(({ field, severity }) => outwards(field).map((each) => [each, severity])).reverse());
}

/** The keys and choices that the service says are of no use to this design. */
function unusedBy(document, system) {
  const { properties } = schemaFor(system.schema, document, system);
  const holds = ({ key, value }) => fold(document[key] ?? properties[key]?.default) === fold(value);
  return system.exclusions.filter(holds).flatMap(({ names }) => names);
}

/** The easiest way to a new part is a changed copy of an old one. */
function homebrew(place) {
  const { system } = place.form;
  function copyOf({ provenance, source, unpublished, aliases, short_name, ...entry }) {
    // A table takes effect only under its own id.
    return entry.kind === "table" ? entry : { ...entry, id: `my-${entry.id}`, name: `My ${entry.name}` };
  }
  const onclick = () =>
    pickPart({ system, title: "a part to copy" }, (id, { adopted }) =>
      append(place, adopted ?? copyOf(system.entries.get(id))),
    );
  return list(place, { tools: el("button", { class: "small", onclick }, "Start from a part") });
}

/** The form's own words for `pointer`, such as Equipment 2 › Location. */
export const placeName = (pointer) =>
  keysOf(pointer)
    .map((key) => (/^\d+$/.test(key) ? ` ${Number(key) + 1}` : ` › ${key === "id" ? "Part" : label(key)}`))
    .join("")
    .slice(" › ".length);
