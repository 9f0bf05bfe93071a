// Design for me, and Refit: a short form whose result is one step to undo.

import * as api from "../common/api.js";
import { asking, failureOf } from "../common/asking.js";
import { byId, draw, el, onRedraw, redraw } from "../common/dom.js";
import { areEqual, withKey } from "../common/json.js";
import { tell } from "../common/notice.js";
import { label, pathName } from "../common/words.js";
import { claims } from "../form/claims.js";
import { single } from "../form/controls.js";
import { rootPlace } from "../form/fields.js";
import { list } from "../form/lists.js";
import * as assessment from "../work/assessment.js";
import { systemOf } from "../work/catalog.js";
import * as designs from "../work/designs.js";
import { documentOf, edit, named } from "../work/editing.js";

const ID = "wishes";
const dialog = byId("designer-dialog");
const offerOf = asking(api.get);
// What was asked for each system stays, to be tried again with a change.
const requests = {};
let isRefit, search;

const openSystem = () => designs.source() && systemOf(documentOf(designs.source()));

export function openDesigner(refit) {
  [isRefit, search] = [refit, {}];
  dialog.showModal();
  redraw();
}

byId("design-for-me").addEventListener("click", () => openDesigner(false));
byId("refit").addEventListener("click", () => openDesigner(true));

onRedraw(() => {
  const system = openSystem();
  byId("designer-tools").hidden = !system?.links.designer;
  byId("refit").disabled = !assessment.answer()?.report;
  if (!dialog.open) return;
  const offer = system?.links.designer ? offerOf(system.links.designer) : {};
  draw(byId("designer-title"), isRefit ? "Refit" : "Design for me");
  draw(byId(ID), failureOf(offer), offer.value && !offer.busy && wishes(system, offer.value));
});

function wishes(system, { stats, may_change: changes }) {
  const request = (requests[system.id] ??= { may_change: [] });
  function placeOf(key, title, schema) {
    function set(value) {
      requests[system.id] = withKey(request, key, value);
      redraw();
    }
    return { ...rootPlace({ id: ID, system }, schema, request[key], set), pointer: `/${key}`, title, required: false };
  }
  const goals = stats.flatMap(({ path, directions }) => directions.map((direction) => `${direction} ${path}`));
  const goalName = (goal) =>
    goal.replace(
      /(\w+) (.*)/,
      (_, direction, path) => `${pathName(path)}, the ${direction === "maximize" ? "most" : "least"}`,
    );
  const partKinds = [...new Set([...system.entries.values()].map(({ kind }) => kind))].filter(
    (kind) => kind !== "table",
  );
  const claimable = () => stats.map(({ path, description }) => ({ path, detail: description }));
  const words = Object.fromEntries(stats.map(({ path, choices }) => [path, choices]));
  return [
    el(
      "p",
      { class: "hint" },
      isRefit ? "Only what you tick may change." : "What the design already has is kept, and the rest is chosen.",
    ),
    isRefit && mayChange(placeOf("may_change"), changes),
    single(placeOf("goal", "Aim for", { enum: goals, nameOf: goalName, "x-otherwise": "the most firepower" })),
    claims(placeOf("require", "Requirements", { description: "What it must have." }), claimable, words),
    list(
      placeOf("ban", "Banned parts", { description: "What it may not choose.", items: { "x-part-kinds": partKinds } }),
    ),
    search.errors?.map((text) => el("p", { class: "refusal", role: "alert", "data-severity": "error" }, text)),
    el(
      "button",
      {
        key: "find",
        class: "primary",
        "aria-disabled": String(Boolean(search.busy)),
        onclick: () => search.busy || find(request),
      },
      search.busy ? "Searching…" : "Find the best",
    ),
  ];
}

function mayChange({ value, set }, changes) {
  const box = ({ name, description }) => {
    const onchange = ({ target }) => set(target.checked ? [...value, name] : value.filter((each) => each !== name));
    return el(
      "label",
      {},
      el("input", { type: "checkbox", checked: value.includes(name), onchange }),
      el("span", {}, label(name), " ", el("small", {}, description)),
    );
  };
  return el("fieldset", { class: "ticks" }, el("legend", {}, "What may change"), changes.map(box));
}

async function find({ goal, may_change: mayChange, ...rest }) {
  const source = designs.source();
  const body = {
    ...rest,
    start: named(source),
    ...(goal && Object.fromEntries([goal.split(" ")])),
    ...(isRefit && { may_change: mayChange }),
  };
  const started = (search = { busy: true });
  redraw();
  try {
    const answer = await api.post("/v1/design", body);
    if (search !== started || !dialog.open) return;
    if (source === designs.source()) take(answer, documentOf(source));
    search = { errors: ["The design changed during the search. Search again."] };
  } catch (error) {
    const { problem, message } = api.asFailure(error);
    if (search === started) search = { errors: problem?.errors.map(({ detail }) => detail) ?? [message] };
  }
  redraw();
}

/** Only the keys that the designer changed are touched, so the rest stays as it was written. */
function take({ design, optimal, changes }, document) {
  const keys = [...new Set(changes.filter(({ kind }) => kind === "design").map(({ path }) => path.split(".")[0]))];
  const designed = keys.reduce((edited, key) => withKey(edited, key, design[key]), document);
  dialog.close();
  if (areEqual(designed, document)) return tell("The search found nothing better than the design as it is.");
  edit(designed);
  const quality = optimal ? "This is the best that fits." : "This is the best that the search found in its time.";
  tell(`${quality} It chose: ${keys.map((key) => label(key).toLowerCase()).join(", ")}.`, { "Undo it": designs.undo });
}
