// The attacker's weapons, each with its odds. Until one is ticked or cleared, the service chooses.

import { el } from "../common/dom.js";
import { withKey } from "../common/json.js";
import { counted, percent, shown, term } from "../common/words.js";
import { members } from "../form/fields.js";
import { isOpen, toggle } from "../form/folding.js";
import { adjust, game } from "./game.js";
import { only, placeOf, resolved, shapeOf } from "./reading.js";

const itemShape = () => resolved(shapeOf("odds").properties.fire.items);

/** A row for each single weapon: {key, weapon, item}, where `item` is what `fire` calls it. */
function rowsOf({ attacks }) {
  const keys = Object.keys(itemShape().properties).filter((key) => key !== "count");
  return attacks.flatMap((weapon) => {
    const item = Object.fromEntries(keys.filter((key) => key in weapon).map((key) => [key, weapon[key]]));
    return Array.from({ length: Math.max(1, weapon.count) }, (_, nth) => ({
      key: [...Object.values(item), nth].join(),
      weapon,
      item,
    }));
  });
}

/** The request's `fire`, if the players have chosen. `ticked` has, by a row's key, how that weapon fires. */
export function fireOf(status) {
  const { ticked } = game();
  if (ticked) return rowsOf(status).flatMap(({ key, item }) => (ticked[key] ? { ...item, ...ticked[key] } : []));
}

export function weaponsTable({ status, sheet }, answer) {
  const { ticked } = game();
  const { attacks = [], barred = [] } = answer.value ?? {};
  const rows = rowsOf(status);
  const unclaimed = [...attacks];
  for (const row of rows.toSorted((a, b) => Boolean(a.weapon.rear) - Boolean(b.weapon.rear))) {
    const isOfIt = ({ id, location = row.weapon.location }) => id === row.weapon.id && location === row.weapon.location;
    const index = (ticked ? ticked[row.key] : !row.weapon.barred) ? unclaimed.findIndex(isOfIt) : -1;
    if (index >= 0) [row.odds] = unclaimed.splice(index, 1);
    row.fires = ticked ? ticked[row.key] : row.odds && {};
    row.reason = row.weapon.barred ?? barred.find(isOfIt)?.reason;
  }
  const firing = Object.fromEntries(rows.filter(({ fires }) => fires).map(({ key, fires }) => [key, fires]));
  const checked = Object.keys(firing).length > 0;
  const onchange = () => adjust({ ticked: checked ? {} : null });
  const head = [
    el("label", {}, el("input", { type: "checkbox", "aria-label": "Fire", checked, onchange }), "Weapon"),
    "Needs",
    "Chance",
    "Damage",
  ].map((name) => el("th", { scope: "col" }, name));
  return el(
    "table",
    { class: "weapons", "aria-label": "Weapons", "aria-busy": answer.busy && "true" },
    el("thead", {}, el("tr", {}, head)),
    rows.map((row) => weaponRow(row, sheet, (fires) => adjust({ ticked: withKey(firing, row.key, fires) }))),
  );
}

function weaponRow({ key, weapon, odds, fires, reason }, sheet, set) {
  const place = [weapon.location && term(weapon.location), weapon.rear && "rear"].filter(Boolean).join(", ");
  const why = odds ? odds.modifiers.map((each) => `${each.reason} ${shown(each.value)}`).join(", ") : reason;
  const figures = odds ? [odds.target_number, percent(odds.chance), odds.mean_damage.toFixed(1)] : ["", "", ""];
  const tick = el("input", {
    type: "checkbox",
    checked: Boolean(fires),
    disabled: Boolean(weapon.barred) && !fires,
    onchange: () => set(fires ? undefined : {}),
  });
  const shape = fires && loadShape(weapon, sheet);
  const id = `fire/${key}`;
  const open = shape && isOpen(id);
  const shots = game().ticked ? counted(fires?.shots ?? 1, "shot") : "shots";
  const more = { class: "link", "aria-expanded": String(open), onclick: () => toggle(id) };
  return el(
    "tbody",
    { key },
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        el("label", {}, tick, el("span", {}, weapon.name, place && ` (${place})`)),
        el("small", {}, why, shape && [" · ", el("button", more, shots)]),
      ),
      figures.map((figure) => el("td", {}, figure)),
    ),
    open && el("tr", {}, el("td", { colspan: 4 }, members(placeOf(id, shape, fires, set)))),
  );
}

/** The fields of a weapon that is fed from bins: how many shots it fires, and of which ammunition. */
function loadShape(weapon, { attacks, tracks }) {
  const feeds = attacks.find(({ id }) => id === weapon.id)?.ammunition ?? [];
  const names = new Map(
    tracks.filter(({ id }) => feeds.includes(id)).map(({ id, name }) => [id.split(".").at(-1), name]),
  );
  if (!names.size) return undefined;
  const shape = only(itemShape(), (key) => key === "shots");
  const ammunition = { enum: [...names.keys()], nameOf: (id) => names.get(id), "x-otherwise": "the plainest" };
  return { ...shape, properties: { ...shape.properties, ...(names.size > 1 && { ammunition }) } };
}
