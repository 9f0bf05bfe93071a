// The next attack: who fires at whom, and in what circumstances.

import * as api from "../common/api.js";
import { asking, failureOf } from "../common/asking.js";
import { el } from "../common/dom.js";
import { group, members } from "../form/fields.js";
import { begin, isBusy } from "./actions.js";
import { adjust, game, unitAt } from "./game.js";
import { only, placeOf, shapeOf } from "./reading.js";
import { fireOf, weaponsTable } from "./weapons.js";

const LEADING = ["range", "side"];
const odds = asking((body) => api.post("/v1/play/odds", body));

/** The indexes of the units whose action comes first. */
export function nextToAct(statuses) {
  const first = Math.min(...statuses.map((status) => status?.acts_at ?? Infinity));
  return statuses.flatMap((status, index) => (status?.acts_at === first ? index : []));
}

export function attackPanel(statuses, isCurrent) {
  const { units, order, settings } = game();
  const attacker = game().attacker ?? nextToAct(statuses)[0] ?? 0;
  const others = [...units.keys()].filter((index) => index !== attacker);
  const target = others.includes(game().target)
    ? game().target
    : (others.find((index) => !statuses[index].destroyed) ?? others[0]);
  const together = others.filter((index) => statuses[index].acts_at === statuses[attacker].acts_at);
  const ordered = (index) => ({
    ...unitAt(index),
    ...((index === attacker || together.includes(index)) && units[index].orders),
  });
  const body = { attacker: ordered(attacker), target: ordered(target), ...order, fire: fireOf(statuses[attacker]) };
  const answer = odds({ ...body, settings });
  const title = `${units[attacker].name} attacks ${units[target].name}`;
  const onclick = () =>
    begin({
      title,
      route: "attack",
      roles: { attacker, target },
      body: { ...body, more_to_come: together.length > 0 },
    });
  const set = (edited) => adjust({ order: edited });
  const placeWith = (wanted) => placeOf("attack", only(shapeOf("odds"), wanted), order, set);
  return [
    el(
      "div",
      { class: "pair" },
      unitMenu("Attacker", attacker, [...units.keys()], (index) => adjust({ attacker: index, ticked: null })),
      unitMenu("Target", target, others, (index) => adjust({ target: index })),
    ),
    members(placeWith((key) => LEADING.includes(key))),
    group({ ...placeWith((key) => !LEADING.includes(key) && key !== "fire"), title: "Circumstances" }, { open: false }),
    failureOf(answer),
    weaponsTable(statuses[attacker], answer),
    answer.value?.notes.map((note) => el("p", { class: "hint" }, note)),
    el(
      "div",
      { class: "heading" },
      el("p", {}, answer.value && ["Mean damage ", el("b", {}, answer.value.mean_damage.toFixed(1))]),
      el(
        "button",
        {
          class: "primary",
          "data-once": true,
          "aria-disabled": String(isBusy() || !isCurrent),
          onclick: isCurrent && onclick,
        },
        "Attack",
      ),
    ),
  ];
}

function unitMenu(title, chosen, indexes, set) {
  const id = title.toLowerCase();
  const options = indexes.map((index) => el("option", { value: index }, game().units[index].name));
  const select = el("select", { id, value: chosen, onchange: ({ target }) => set(Number(target.value)) }, options);
  return el("div", { class: "field" }, el("label", { for: id }, title), select);
}
