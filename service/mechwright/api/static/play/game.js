// The game at the table. It outlives a reload, and each action is one step to undo.
//
// A game is {designs, units, settings, typedDice, attacker, target, order, ticked, pending, log}.
// A unit is {name, state, pilot, orders, waiting}, and has the design at its own index:
// a copy, so that building goes on without changing the fight. The log has its newest entry first,
// which keeps a step small.

import { redraw } from "../common/dom.js";
import * as history from "../work/history.js";
import * as storage from "../work/storage.js";

const NEW_GAME = {
  designs: [],
  units: [],
  settings: {},
  typedDice: false,
  attacker: null,
  target: null,
  order: {},
  ticked: null,
  pending: [],
  log: [],
};
const UNPLAYED = history.started(NEW_GAME);

export const steps = () => storage.get("game") ?? UNPLAYED;
export const game = () => steps().now;

function keep(next) {
  storage.put("game", next);
  redraw();
}

/** A change that is a step to undo. */
export const change = (changes) => keep(history.recorded(steps(), { ...game(), ...changes }));
/** A change that is no step by itself, such as the range of the next attack. */
export const adjust = (changes) => keep(history.amended(steps(), { ...game(), ...changes }));
export const undo = () => keep(history.undone(steps()));
export const redo = () => keep(history.redone(steps()));
export const startAgain = () => change({ ...NEW_GAME, typedDice: game().typedDice });

export function removeUnit(index) {
  const [designs, units] = [game().designs, game().units].map((each) => each.toSpliced(index, 1));
  if (units.length) change({ designs, units, attacker: null, target: null, ticked: null });
  else startAgain();
}

export const unitsWith = (index, changes, units = game().units) => units.with(index, { ...units[index], ...changes });

/** A unit as the routes of play take it. */
export function unitAt(index) {
  const { state, pilot } = game().units[index];
  return { design: game().designs[index].design, state, pilot };
}
