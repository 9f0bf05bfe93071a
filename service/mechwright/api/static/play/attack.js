// The next attack: who fires at whom, and in what circumstances.

import * as api from "../common/api.js";
import { asking, failureOf } from "../common/asking.js";
import { el } from "../common/dom.js";
import { areEqual } from "../common/json.js";
import { label } from "../common/words.js";
import { menuField } from "../form/controls.js";
import { field, group, memberPlaces, members } from "../form/fields.js";
import { begin, isBusy } from "./actions.js";
import { adjust, game, unitAt, unitsWith } from "./game.js";
import { only, placeOf, shapeOf } from "./reading.js";
import { fireOf, weaponsTable } from "./weapons.js";

const LEADING = ["range", "side"];
const SET_BY_THE_PAGE = ["fire", "rolls", "seed", "more_to_come"];
const odds = asking((body) => api.post("/v1/play/odds", body));

/** The indexes of the units whose action comes first. */
export function nextToAct(statuses) {
  const first = Math.min(...statuses.map((status) => status?.acts_at ?? Infinity));
  return statuses.flatMap((status, index) => (status?.acts_at === first ? index : []));
}

export function attackPanel(readings, isCurrent) {
  const { units, order, settings } = game();
  const statuses = readings.map(({ status }) => status);
  const attacker = game().attacker ?? nextToAct(statuses)[0] ?? 0;
  const others = [...units.keys()].filter((index) => index !== attacker);
  const standing = others.filter((index) => !statuses[index].destroyed);
  const target = others.includes(game().target) ? game().target : (standing[0] ?? others[0]);
  const together = others.filter((index) => statuses[index].acts_at === statuses[attacker].acts_at);
  // A target that has already acted has made its move, and its state says which.
  const hasToMove = (index) => index === attacker || together.includes(index);
  const ordered = (index) => ({ ...unitAt(index), ...(hasToMove(index) && units[index].orders) });
  const volley = {
    attacker: ordered(attacker),
    target: ordered(target),
    fire: order.unjam ? [] : fireOf(statuses[attacker]),
  };
  const bearing = Object.entries(order).filter(([key]) => key in shapeOf("odds").properties);
  const answer = odds({ ...volley, ...Object.fromEntries(bearing), settings });
  const onclick = () =>
    begin({
      title: `${units[attacker].name} ${order.unjam ? "unjams" : `attacks ${units[target].name}`}`,
      route: "attack",
      roles: { attacker, target },
      body: { ...volley, ...order, more_to_come: together.length > 0 },
    });
  const placeWith = (wanted) =>
    placeOf("attack", only(shapeOf("attack"), wanted), order, (edited) => adjust({ order: edited }));
  const circumstances = placeWith((key) => ![...LEADING, ...SET_BY_THE_PAGE].includes(key));
  const side = (title, chosen, indexes, set) =>
    el(
      "div",
      { class: "side", role: "group", "aria-label": `The ${title.toLowerCase()}` },
      menuField(
        title.toLowerCase(),
        title,
        chosen,
        indexes.map((index) => [index, units[index].name]),
        (index) => adjust(set(Number(index))),
      ),
      hasToMove(chosen) && moveFields(statuses[chosen], chosen),
    );
  return [
    el(
      "div",
      { class: "pair" },
      side("Attacker", attacker, [...units.keys()], (index) => ({ attacker: index, ticked: null })),
      side("Target", target, others, (index) => ({ target: index })),
    ),
    members(placeWith((key) => LEADING.includes(key))),
    group({ ...circumstances, title: "Circumstances" }, { open: false }),
    failureOf(answer),
    !order.unjam && weaponsTable(readings[attacker], answer),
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
        order.unjam ? "Unjam" : "Attack",
      ),
    ),
  ];
}

/** The service lists the moves that matter most. The figure of any of them can be changed. */
function moveFields({ moves = [] }, index) {
  if (moves.length < 2) return null;
  const { orders = moves[0].order } = game().units[index];
  const set = (edited) => adjust({ units: unitsWith(index, { orders: edited }) });
  const listed = moves.findIndex(({ order }) => areEqual(order, orders));
  const own = listed < 0 ? [[listed, label(orders.move?.kind ?? "other")]] : [];
  const options = [...own, ...moves.map(({ name }, each) => [each, name])];
  const id = `move-${index}`;
  const move = placeOf(id, shapeOf("unit").properties.move, orders.move, (edited) => set({ ...orders, move: edited }));
  const figure = orders.move && memberPlaces(move).find(({ schema }) => schema.type === "integer");
  return [menuField(id, "Move", listed, options, (each) => set(moves[each].order)), figure && field(figure)];
}
