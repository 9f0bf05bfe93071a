// The screen that lists my designs.

import { showTab } from "../build/tabs.js";
import { systems } from "../common/api.js";
import { byId, draw, el, onRedraw, redraw } from "../common/dom.js";
import { attempt, tell } from "../common/notice.js";
import { openScreen, showScreen } from "../common/screens.js";
import { matches } from "../common/words.js";
import * as designs from "../work/designs.js";
import { documentOf, edit, inspect } from "../work/editing.js";
import { backup } from "./backup.js";
import { download } from "./exporting.js";
import { openNew } from "./opening.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const search = byId("search");
const systemNames = new Map();

// Without their names, the systems go by their ids.
systems()
  .then((all) => all.forEach(({ id, name }) => systemNames.set(id, name)))
  .then(redraw, redraw);

const systemNameOf = ({ system }) => systemNames.get(system) ?? system ?? "";
export const detailOf = (design) => [systemNameOf(design), WHEN.format(design.changed)].filter(Boolean).join(" · ");

search.addEventListener("input", redraw);
byId("export-all").addEventListener("click", () => download(backup()));

onRedraw(() => {
  if (openScreen() !== "designs") return;
  const found = designs.all().filter((design) => matches(search.value, [design.name, systemNameOf(design)]));
  const none = search.value ? "No design matches." : "There are none yet. New or Open file starts one.";
  draw(byId("shelf"), found.length ? found.map(row) : el("li", { class: "hint" }, none));
});

function row(design) {
  const { id, name } = design;
  function open() {
    designs.open(id);
    showScreen("build");
  }
  const action = (verb, act) =>
    el(
      "button",
      { class: "small", "aria-label": `${verb} ${name}`, "data-once": true, onclick: () => act(design) },
      verb,
    );
  return el(
    "li",
    { key: id, "aria-current": id === designs.current()?.id && "true" },
    el(
      "button",
      { class: "start", "aria-label": `Open ${name}`, onclick: open },
      el("b", {}, name),
      el("small", {}, detailOf(design)),
    ),
    action("Duplicate", duplicate),
    action("Delete", remove),
  );
}

const duplicate = ({ name, system, homebrew, history }) =>
  attempt(`duplicate ${name}`, async () => {
    const source = history.now;
    if (!documentOf(source)) await inspect(source);
    showTab("form");
    openNew(source, { name, system, homebrew });
    if (documentOf(source)) edit({ ...documentOf(source), name: `${name} (copy)` });
  });

// What this page has deleted, in order. On this screen, Undo brings back the last.
const deleted = [];
export const steps = () => ({ past: deleted, future: [] });

export function undo() {
  if (deleted.length) designs.keep(deleted.pop());
  designs.reopen();
}

function remove(design) {
  deleted.push(design);
  designs.remove(design.id);
  tell(`Deleted ${design.name}.`, { "Undo the deletion": undo });
  byId("notice").querySelector("button").focus();
}
