// The critical table. An empty slot takes a new part; a part is dragged, or picked up and put down.

import { byId, el, redraw } from "../common/dom.js";
import { withKey } from "../common/json.js";
import * as assessment from "../work/assessment.js";
import { list } from "./lists.js";
import { pickPart } from "./parts.js";
import { isOf, withoutPiece, withPart, withPieceAt } from "./placing.js";
import { partKindsOf } from "./schema.js";

// For each arrow: the steps in bays, and in slots.
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const HELP = "Touch an empty slot to add a part. Drag a part, or pick it up and touch an empty slot, to move it.";
// The piece in hand, with the `bays` that it was picked from; and the one slot that Tab stops at.
let held = null;
let cursor = [0, 0];

const idOf = (across, index) => `slot-${across}-${index}`;

/** The editors of a design whose sheet has bays. `root()` gives the place of the whole design. */
export function slotEditors(reported, root) {
  if (!reported?.sheet.bays.length) return {};
  return { "/equipment": (place) => list(place, { above: table(place, reported, root()) }), "/criticals": () => null };
}

function table(place, { sheet: { bays }, design }, root) {
  if (held?.bays !== bays) held = null;
  const { system, severities } = place.form;
  const rows = design.equipment;
  function commit(document, how) {
    held = null;
    root.set(document, how);
  }
  const actions = {
    add: (bay) =>
      pickPart(
        {
          system,
          kinds: partKindsOf(place.schema.items, system.schema),
          title: `a part for the ${bay.name.toLowerCase()}`,
        },
        (id, how) => commit(withPart(root.value, id, bay), how),
      ),
    putDown: (bay, index) => commit(withPieceAt(root.value, held, bay, index, { bays, rows })),
    remove: (piece) => piece.slot.pointer && commit(withoutPiece(root.value, piece, rows)),
    hold(piece) {
      held = piece && { ...piece, bays };
      redraw();
    },
  };
  const column = (bay, across) =>
    el(
      "div",
      {
        key: bay.id,
        class: "bay",
        role: "group",
        "aria-label": `${bay.name} slots`,
        "data-severity": bay.free < 0 && "error",
      },
      el("p", {}, el("b", {}, bay.name), el("small", {}, bay.free < 0 ? `${-bay.free} over` : `${bay.free} free`)),
      bay.slots.map((slot, index) => cell({ bay, slot }, [across, index], actions, severities)),
    );
  if (bays[cursor[0]]?.slots[cursor[1]] === undefined) cursor = [0, 0];
  return el(
    "div",
    {
      class: "slots",
      role: "group",
      "aria-label": "Critical table",
      "data-pointer": "/criticals",
      inert: !assessment.answer().report,
    },
    el(
      "div",
      { class: "tools" },
      el("small", { role: "status" }, held ? `${held.slot.label}: touch an empty slot to move it there.` : HELP),
      held?.slot.pointer &&
        el("button", { key: "out", class: "small", onclick: () => actions.remove(held) }, "Take it out"),
      !held &&
        root.value.criticals &&
        el(
          "button",
          { key: "tidy", class: "small", onclick: () => commit(withKey(root.value, "criticals")) },
          "Tidy the order",
        ),
    ),
    el("div", { class: "bays" }, bays.map(column)),
  );
}

function cell(piece, [across, index], { add, putDown, remove, hold }, severities) {
  const { bay, slot } = piece;
  const isMovable = slot?.piece != null;
  const isHeld = held?.bay === bay && isOf(held, slot);
  // The table shows the last answer. Until that is of the design as it is, it only shows.
  const when = (act) => (event) => assessment.isFresh() && act(event);
  function onclick() {
    if (slot) hold(isMovable && !isHeld ? piece : null);
    else if (held) putDown(bay, index);
    else add(bay);
  }
  function onkeydown(event) {
    const step = ARROWS[event.key];
    if (step) {
      (byId(idOf(across + step[0], index + step[1])) ?? byId(idOf(across + step[0], 0)))?.focus();
    } else if (event.key === "Escape") hold(null);
    else if (["Delete", "Backspace"].includes(event.key) && isMovable) when(remove)(piece);
    else return;
    event.preventDefault();
  }
  function onfocus() {
    cursor = [across, index];
    redraw();
  }
  return el(
    "button",
    {
      id: idOf(across, index),
      class: slot ? (isMovable ? "movable" : "built-in") : "empty",
      "data-goes-on": isMovable && isOf(piece, bay.slots[index - 1]),
      tabindex: idOf(across, index) === idOf(...cursor) ? 0 : -1,
      title: slot?.label,
      "aria-label": `Slot ${index + 1}: ${slot?.label ?? "empty"}`,
      "aria-pressed": isMovable && String(isHeld),
      "data-severity": slot?.pointer && severities.get(slot.pointer),
      draggable: isMovable && "true",
      onclick: when(onclick),
      onkeydown,
      onfocus,
      ondragstart: when(({ dataTransfer }) => {
        dataTransfer.setData("text/plain", slot.label);
        hold(piece);
      }),
      ondragover: (event) => held && (!slot || isHeld) && event.preventDefault(),
      ondrop: when((event) => {
        event.preventDefault();
        if (held) putDown(bay, index);
      }),
      ondragend: () => hold(null),
    },
    slot?.label ?? (held ? "Put it here" : "+"),
  );
}
