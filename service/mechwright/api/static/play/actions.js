// Whatever takes dice: a unit's start or correction, an attack, or damage.
//
// An action is {title, route, roles, body}, where `roles` has the index of the unit for each key
// of the answer. With typed dice it waits in the game's `pending` until it has all its `rolls`.

import * as api from "../common/api.js";
import { redraw } from "../common/dom.js";
import { attempt, dismiss, tell } from "../common/notice.js";
import { adjust, change, game, unitAt, unitsWith } from "./game.js";

let busy = false;
export const isBusy = () => busy;

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** `changes` are made to the game with it, in the same step. */
export const begin = (action, changes = {}) => carryOut([{ ...action, rolls: [] }], !game().typedDice, changes, change);
export const rollTheRest = () => carryOut(game().pending, true);

export function giveRoll(roll) {
  const [action, ...later] = game().pending;
  return carryOut([{ ...action, rolls: [...action.rolls, roll] }, ...later], false);
}

/** Nothing changes unless the service takes the action. */
function carryOut([action, ...later], seeded, changes = {}, commit = adjust) {
  if (busy) return;
  const before = game();
  return attempt("play that", async () => {
    if (game() !== before) return;
    const answer = await send(action, { rolls: action.rolls, seed: seeded ? newSeed() : undefined });
    if (!answer || game() !== before) return;
    dismiss();
    const lines = answer.events.map(({ text }) => text);
    if (answer.needs) return commit({ ...changes, pending: [{ ...action, needs: answer.needs, lines }, ...later] });
    const units = unitsAfter(action, answer, changes.units ?? before.units);
    if (action.logsSummary) lines.push(answer.status.summary);
    const log = lines.length ? [{ title: action.title, lines }, ...before.log] : before.log;
    const following = later.length || action.body.more_to_come !== false ? later : phaseEnds(units);
    commit({ ...changes, units, log, pending: following, ...turnAfter(action, before) });
    if (following.length) await carryOut(following, seeded);
  });
}

async function send({ route, body }, dice) {
  busy = true;
  redraw();
  try {
    return await api.post(`/v1/play/${route}`, { ...body, ...dice, settings: game().settings });
  } catch (error) {
    if (!error.problem) throw error;
    tell(error.problem.errors[0].detail, {}, "error");
  } finally {
    busy = false;
    redraw();
  }
}

function unitsAfter({ route, roles, body }, answer, units) {
  for (const [role, index] of Object.entries(roles)) {
    const made = role === "attacker" && { orders: undefined };
    const phase = route !== "status" && { waiting: body.more_to_come };
    units = unitsWith(index, { state: (answer[role] ?? answer).state, ...phase, ...made }, units);
  }
  return units;
}

/** A unit that took no part in a phase's last attack needs a request of its own to end the phase. */
const phaseEnds = (units) =>
  units.flatMap(({ name, waiting }, index) => {
    const body = { target: unitAt(index), hits: [] };
    return waiting
      ? { title: `${name} ends the phase`, route: "damage", roles: { target: index }, body, rolls: [] }
      : [];
  });

/** The service says who attacks next. The range stays, but the weapons and terrain were this attacker's. */
const turnAfter = ({ route, roles }, { order }) =>
  route === "attack" && { attacker: null, target: roles.attacker, ticked: null, order: { range: order.range } };
