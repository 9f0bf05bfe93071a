// The screen of play: the units, the next attack or the next roll, and the log.

import { failureOf } from "../common/asking.js";
import { byId, draw, el, onRedraw } from "../common/dom.js";
import { openScreen } from "../common/screens.js";
import { pickDesign } from "../files/choosing.js";
import { group } from "../form/fields.js";
import { named } from "../work/editing.js";
import { begin, giveRoll, isBusy, rollTheRest } from "./actions.js";
import { attackPanel, nextToAct } from "./attack.js";
import { adjust, game, startAgain, undo } from "./game.js";
import { placeOf, playSchema, readings, shapeOf } from "./reading.js";
import { unitCard } from "./units.js";

function addUnit({ name, system, source }) {
  const { designs, units } = game();
  const design = named(source);
  const namesakes = designs.filter((each) => each.name === name).length;
  const unit = { name: namesakes ? `${name} ${namesakes + 1}` : name };
  begin(
    { title: `${unit.name} joins`, route: "status", roles: { unit: units.length }, body: { design } },
    { designs: [...designs, { name, system, design }], units: [...units, unit], attacker: null },
  );
}

byId("add-unit").addEventListener("click", () => pickDesign(game().designs[0]?.system, addUnit));
byId("new-game").addEventListener("click", startAgain);
byId("dice").addEventListener("change", ({ target }) => adjust({ typedDice: target.value === "typed" }));

onRedraw(() => {
  if (openScreen() !== "play") return;
  const { units, typedDice, pending, log } = game();
  byId("dice").value = typedDice ? "typed" : "rolled";
  byId("new-game").disabled = units.length === 0;
  byId("add-unit").disabled = pending.length > 0;
  const schema = units.length > 0 && playSchema();
  const answers = schema.value && !schema.busy ? readings() : [];
  const statuses = answers.map(({ value }) => value?.status);
  const next = units.length > 1 ? nextToAct(statuses) : [];
  const wasAsking = byId("roll") !== null;
  draw(byId("turn"), pending.length ? rollPrompt(pending[0]) : turn(schema, answers, statuses));
  if (pending.length && !wasAsking) byId("roll").focus();
  if (wasAsking && !pending.length) byId("turn").focus({ preventScroll: true });
  byId("units").inert = pending.length > 0;
  draw(
    byId("units"),
    answers.map((answer, index) => unitCard(answer, index, next.includes(index))),
  );
  byId("log").hidden = log.length === 0;
  draw(
    byId("entries"),
    log.map((each, index) => el("li", { key: log.length - index }, entry(each))),
  );
});

const entry = ({ title, lines }) => [el("b", {}, title), lines.map((line) => el("p", {}, line))];

function turn(schema, answers, statuses) {
  const hint = (text) => el("p", { class: "hint" }, text);
  if (!schema) return hint("Add two or more units of one system, from your designs or the examples.");
  if (!answers.length || !statuses.every(Boolean)) return failureOf(schema) ?? hint("Reading the units…");
  const rulings = placeOf("turn", shapeOf("settings"), game().settings, (settings) => adjust({ settings }));
  const isCurrent = answers.every(({ busy, failure }) => !busy && !failure);
  function next() {
    if (!shapeOf("attack")) return hint("Roll the attacks at the table, and touch a track to mark the damage.");
    if (answers.length < 2) return hint("Add another unit.");
    const left = game().units.filter((_, index) => !statuses[index].destroyed || statuses[index].acts_at !== null);
    if (left.length < 2) return el("h2", {}, left.length ? `${left[0].name} is the last one left.` : "None is left.");
    const read = answers.map(({ value }) => value);
    return el("div", { id: "attack" }, attackPanel(read, isCurrent));
  }
  return [
    next(),
    Object.keys(rulings.schema.properties).length > 0 && group({ ...rulings, title: "House rules" }, { open: false }),
  ];
}

function rollPrompt({ title, lines = [], needs }) {
  function onsubmit(event) {
    event.preventDefault();
    if (isBusy()) return;
    giveRoll(Number(byId("roll").value));
    event.target.reset();
  }
  return el(
    "form",
    { class: "prompt", onsubmit },
    el("div", {}, entry({ title, lines })),
    el(
      "label",
      { for: "roll", "aria-live": "polite" },
      needs ? ["Roll ", el("b", {}, needs.dice), ` for ${needs.for}`] : "Roll",
    ),
    el(
      "div",
      { class: "tools" },
      el("input", { id: "roll", type: "number", inputmode: "numeric", required: true, autocomplete: "off" }),
      el("button", { class: "primary", "aria-disabled": String(isBusy()) }, "Enter"),
      el("button", { type: "button", onclick: rollTheRest }, "Roll the rest"),
      el("button", { type: "button", onclick: undo }, "Cancel"),
    ),
  );
}
