// What a move on the critical table does to a design. The service says whether the result is legal.
//
// A piece is {bay, slot}: one part, in all the slots of the bay that share the slot's `piece`.
// The design's `equipment` says which location a part is in, and its `criticals` which slots.

import { isObject, keysOf, listOf, withKey } from "../common/json.js";

export const isOf = (piece, slot) => slot?.piece != null && slot.piece === piece.slot.piece;

export const withPart = (document, id, bay) => ({
  ...document,
  equipment: [...listOf(document.equipment), { id, location: bay.id }],
});

/** `rows` is the design's equipment as the service spells it. */
export function withoutPiece(document, piece, rows) {
  const emptied = document.criticals?.[piece.bay.id] ? pinned(document, [without(piece.bay, piece)]) : document;
  return withRow(emptied, piece, rows, () => []);
}

export function withPieceAt(document, piece, bay, index, { bays, rows }) {
  const [from, to] = [without(piece.bay, piece), without(bay, piece)];
  const size = piece.bay.slots.filter((slot) => isOf(piece, slot)).length;
  const filled = { ...to, slots: inserted(to.slots, index, Array(size).fill(piece.slot)) };
  const stays = bay.id === piece.bay.id;
  // What may go anywhere is placed anew each time, so the rest of it is held where it is.
  const alike = piece.slot.pointer
    ? []
    : bays.filter(({ slots }) => slots.some((slot) => slot?.label === piece.slot.label));
  const hasOrder =
    stays ||
    !piece.slot.pointer ||
    index !== to.slots.indexOf(null) ||
    [from, to].some(({ id }) => document.criticals?.[id]);
  const ordered = hasOrder ? pinned(document, [...alike, from, filled]) : document;
  return stays || !piece.slot.pointer
    ? ordered
    : withRow(ordered, piece, rows, (row) => [relocated(row, from.id, to.id)]);
}

const without = (bay, piece) => ({
  ...bay,
  slots: bay.slots.map((slot) => (bay.id === piece.bay.id && isOf(piece, slot) ? null : slot)),
});

/** The run starts at `index`, or as near to it as its gap allows. With no such gap it is left out. */
function inserted(slots, index, run) {
  const isGap = (start) => start >= 0 && run.every((_, step) => slots[start + step] === null);
  const start = run.map((_, back) => index - back).find(isGap);
  return start === undefined ? slots : slots.toSpliced(start, run.length, ...run);
}

/** Writes the order of `bays` into `criticals`. What is built in is left to the service, unless it was listed. */
function pinned(document, bays) {
  const criticals = bays.reduce((listed, { id, slots }) => {
    const labels = slots.map((slot, index) =>
      slot && (slot.piece !== null || document.criticals?.[id]?.[index]) ? slot.label : null,
    );
    const last = labels.findLastIndex(Boolean);
    return withKey(listed, id, last < 0 ? undefined : labels.slice(0, last + 1));
  }, document.criticals ?? {});
  return withKey(document, "criticals", Object.keys(criticals).length ? criticals : undefined);
}

/** Takes one part out of the piece's row of equipment, and puts what `replace` makes of it there. */
function withRow(document, { slot }, rows, replace) {
  const index = Number(keysOf(slot.pointer).at(-1));
  const written = document.equipment[index];
  const { count = 1, ...one } = isObject(written) ? { ...rows[index], id: written.id } : rows[index];
  const others = count > 1 ? [withKey(one, "count", count > 2 ? count - 1 : undefined)] : [];
  const equipment = document.equipment.toSpliced(index, 1, ...others, ...replace(one));
  return withKey(document, "equipment", equipment.length ? equipment : undefined);
}

/** A part that is split has a location in an inner object too. */
const relocated = (row, from, to) =>
  Object.fromEntries(
    Object.entries(row).map(([key, value]) => [
      key,
      isObject(value) ? relocated(value, from, to) : key === "location" && value === from ? to : value,
    ]),
  );
