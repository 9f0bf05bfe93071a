// The attacker's weapons, each with its odds. Until one is ticked or cleared, the service chooses.

import { el } from "../common/dom.js";
import { percent, shown, term } from "../common/words.js";
import { adjust, game } from "./game.js";
import { itemShapeOf, shapeOf } from "./reading.js";

/** A row for each single weapon: {key, weapon, item}, where `item` is what `fire` calls it. */
function rowsOf({ attacks }) {
  const keys = Object.keys(itemShapeOf(shapeOf("odds").properties.fire).properties).filter((key) => key !== "count");
  return attacks.flatMap((weapon) => {
    const item = Object.fromEntries(keys.filter((key) => key in weapon).map((key) => [key, weapon[key]]));
    return Array.from({ length: Math.max(1, weapon.count) }, (_, nth) => ({
      key: [...Object.values(item), nth].join(),
      weapon,
      item,
    }));
  });
}

/** The request's `fire`, if the players have chosen. */
export function fireOf(status) {
  const { ticked } = game();
  return ticked
    ? rowsOf(status)
        .filter(({ key }) => ticked.includes(key))
        .map(({ item }) => item)
    : undefined;
}

export function weaponsTable(status, answer) {
  const { ticked } = game();
  const { attacks = [], barred = [] } = answer.value ?? {};
  const rows = rowsOf(status);
  const unclaimed = [...attacks];
  for (const row of rows.toSorted((a, b) => Boolean(a.weapon.rear) - Boolean(b.weapon.rear))) {
    const isOfIt = ({ id, location = row.weapon.location }) => id === row.weapon.id && location === row.weapon.location;
    const index = (ticked?.includes(row.key) ?? !row.weapon.barred) ? unclaimed.findIndex(isOfIt) : -1;
    if (index >= 0) [row.odds] = unclaimed.splice(index, 1);
    row.fires = ticked?.includes(row.key) ?? index >= 0;
    row.reason = row.weapon.barred ?? barred.find(isOfIt)?.reason;
  }
  const toggle = (row) =>
    adjust({ ticked: rows.filter((each) => each.fires !== (each === row)).map(({ key }) => key) });
  const head = el(
    "tr",
    {},
    ["Weapon", "Needs", "Chance", "Damage"].map((name) => el("th", { scope: "col" }, name)),
  );
  return el(
    "table",
    { class: "weapons", "aria-label": "Weapons", "aria-busy": answer.busy && "true" },
    el("thead", {}, head),
    el(
      "tbody",
      {},
      rows.map((row) => weaponRow(row, () => toggle(row))),
    ),
  );
}

function weaponRow({ weapon, odds, fires, reason }, onchange) {
  const place = [weapon.location && term(weapon.location), weapon.rear && "rear"].filter(Boolean).join(", ");
  const why = odds ? odds.modifiers.map((each) => `${each.reason} ${shown(each.value)}`).join(", ") : reason;
  const figures = odds ? [odds.target_number, percent(odds.chance), odds.mean_damage.toFixed(1)] : ["", "", ""];
  const tick = el("input", { type: "checkbox", checked: fires, disabled: Boolean(weapon.barred) && !fires, onchange });
  return el(
    "tr",
    {},
    el(
      "th",
      { scope: "row" },
      el("label", {}, tick, el("span", {}, weapon.name, place && ` (${place})`)),
      el("small", {}, why),
    ),
    figures.map((figure) => el("td", {}, figure)),
  );
}
