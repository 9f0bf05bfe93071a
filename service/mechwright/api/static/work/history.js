// A value with its undo and redo: {now, past, future}. A step is kept as the one splice of the
// value's JSON that leads to it from its neighbour, so a long history takes little room.

const STEPS_KEPT = 200;
const BURST_PAUSE_MS = 1000;
const LONGEST_BURST_MS = 8000;

export const started = (now) => ({ now, past: [], future: [] });

export const recorded = ({ now, past }, next) => ({
  now: next,
  past: [...past, spliceBetween(next, now)].slice(-STEPS_KEPT),
  future: [],
});

/** The same steps, with the present one changed. */
export function amended({ now, past, future }, next) {
  const rebased = (steps) => (steps.length ? steps.with(-1, spliceBetween(next, spliced(now, steps.at(-1)))) : steps);
  return { now: next, past: rebased(past), future: rebased(future) };
}

export const undone = (history) => moved(history, "past", "future");
export const redone = (history) => moved(history, "future", "past");

function moved(history, from, to) {
  if (!history[from].length) return history;
  const now = spliced(history.now, history[from].at(-1));
  return { now, [from]: history[from].slice(0, -1), [to]: [...history[to], spliceBetween(now, history.now)] };
}

function spliceBetween(from, to) {
  const [old, made] = [JSON.stringify(from), JSON.stringify(to)];
  const shorter = Math.min(old.length, made.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === made[start]) start += 1;
  while (start + end < shorter && old.at(-1 - end) === made.at(-1 - end)) end += 1;
  return [start, old.length - end, made.slice(start, made.length - end)];
}

function spliced(value, [start, end, text]) {
  const old = JSON.stringify(value);
  return JSON.parse(old.slice(0, start) + text + old.slice(end));
}

// The typing under way: what it has made so far, and when it began and last went on.
let burst = null;
addEventListener("focusout", () => (burst = null));

/** Like `recorded`, but typing that goes on in one field with no pause is one step. */
export function typed(history, next) {
  const time = Date.now();
  const goesOn =
    burst?.steps === history.past.length &&
    history.future.length === 0 &&
    time - burst.last < BURST_PAUSE_MS &&
    time - burst.first < LONGEST_BURST_MS;
  const made = goesOn ? amended(history, next) : recorded(history, next);
  burst = { steps: made.past.length, first: goesOn ? burst.first : time, last: time };
  return made;
}
