// The first release kept one list of sources, "draft", for each tab and for the browser.

import { areEqual, listOf } from "../common/json.js";
import * as designs from "./designs.js";
import { aboutSource, isSource } from "./editing.js";
import * as history from "./history.js";
import * as storage from "./storage.js";

/** Makes each such list one of my designs, with its steps to undo. This tab's own ends up open. */
export function adoptDrafts() {
  for (const store of [storage, storage.tab]) {
    const sources = listOf(store.get("draft")).filter(isSource);
    if (!sources.length) continue;
    const [first, ...later] = sources;
    const steps = later.reduce(history.recorded, history.started(first));
    const adopted = designs.all().find((design) => areEqual(design.history, steps));
    designs.open(adopted?.id ?? designs.add(steps.now, { ...aboutSource(steps.now), history: steps }));
    if (storage.isAllSaved()) store.remove("draft");
  }
}
