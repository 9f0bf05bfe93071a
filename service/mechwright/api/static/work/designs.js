// My designs, and the one that this tab has open. Each is {id, name, system, homebrew, changed,
// history}, and its history is of sources.

import { redraw } from "../common/dom.js";
import { areEqual } from "../common/json.js";
import * as history from "./history.js";
import * as storage from "./storage.js";

const PREFIX = "design.";
// What the service has found a design to be is kept apart from it. An answer comes at any time, and
// writing the design again then could put it over an edit that another tab has just made.
const ABOUT = "about.";
const listeners = [];
let openId = storage.tab.get("open");
// The source that the listeners were last told of.
let announced;

export function get(id) {
  const design = storage.get(PREFIX + id);
  return typeof design?.history?.now?.text === "string" ? { ...design, ...storage.get(ABOUT + id) } : undefined;
}

/** The one that was changed last comes first. */
export const all = () =>
  storage
    .keys()
    .map((key) => key.startsWith(PREFIX) && get(key.slice(PREFIX.length)))
    .filter(Boolean)
    .sort((a, b) => b.changed - a.changed);

export const current = () => get(openId);
export const source = () => current()?.history.now;

/** `listener` is told the cause: "typing", "another tab", or nothing for any other. */
export const onChange = (listener) => listeners.push(listener);

function announce(cause) {
  announced = source();
  for (const listener of listeners) listener(cause);
  redraw();
}

export function open(id, cause) {
  openId = id;
  storage.tab.put("open", id);
  announce(cause);
}

/** Opens the design that this tab had, or else the one that was changed last. */
export const reopen = (cause) => open((current() ?? all()[0])?.id, cause);

export const keep = (design) => storage.put(PREFIX + design.id, design);

/** Keeps a new design, and gives its id. `about` is what is known of it before it is checked. */
export function add(source, about) {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  keep({ changed: Date.now(), history: history.started(source), ...about, id });
  return id;
}

export function remove(id) {
  storage.remove(PREFIX + id);
  storage.remove(ABOUT + id);
  reopen();
}

function update(step, cause) {
  const design = current();
  if (!design) return;
  keep({ ...design, changed: Date.now(), history: step(design.history) });
  announce(cause);
}

export const change = (next) => update((steps) => history.recorded(steps, next));
export const type = (next) => update((steps) => history.typed(steps, next), "typing");
export const undo = () => update(history.undone);
export const redo = () => update(history.redone);
export const steps = () => current()?.history;

/** Puts another spelling of the open design in its place, with no step to undo. */
export function respell(next) {
  keep({ ...current(), history: history.amended(steps(), next) });
  announced = next;
}

/** Records what the service has found the open design to be. */
export function describe(about) {
  if (areEqual({ ...current(), ...about }, current())) return;
  storage.put(ABOUT + openId, { ...storage.get(ABOUT + openId), ...about });
}

addEventListener("storage", () => (source() && source() === announced ? redraw() : reopen("another tab")));
// A page that the browser had put to sleep has missed those events.
addEventListener("pageshow", ({ persisted }) => persisted && reopen("another tab"));
