// Two slips of the hand that would otherwise change a design unseen.

// After a button marked `data-once`, something else moves under the pointer, and would take the
// second half of a double click.
let guarding = false;

function ignoreSecondClick(event) {
  if (event.detail > 1 && guarding) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") guarding = event.target.closest("[data-once]") !== null;
}

addEventListener("mousedown", ignoreSecondClick, { capture: true });
addEventListener("click", ignoreSecondClick, { capture: true });

// A wheel changes a number that has the focus, where the user meant to scroll.
addEventListener("wheel", ({ target }) => target.type === "number" && target.blur(), { passive: true });
