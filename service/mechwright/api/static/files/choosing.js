// Picking one of my designs, or an example, to compare or to play.

import * as api from "../common/api.js";
import { pick } from "../common/picker.js";
import * as designs from "../work/designs.js";
import { asSource } from "../work/editing.js";
import { detailOf } from "./shelf.js";

/** `onPick` is given {id, name, system, source}. An example has no id. `system` narrows the list. */
export async function pickDesign(system, onPick) {
  const mine = designs
    .all()
    .map((design) => ({ ...design, source: design.history.now, group: "My designs", detail: detailOf(design) }));
  const choices = [...mine, ...(await examples().catch(() => []))].filter((each) => !system || each.system === system);
  pick({ title: "a design", choices }, ({ id, name, system, source }) => onPick({ id, name, system, source }));
}

async function examples() {
  const choiceOf = ({ design }, { id, name }) => ({
    name: design.name,
    system: id,
    source: asSource(design),
    group: `${name} examples`,
    detail: design.notes,
  });
  const lists = (await api.systems()).map(async (system) =>
    (await api.examplesOf(system)).map((each) => choiceOf(each, system)),
  );
  return (await Promise.all(lists)).flat();
}
