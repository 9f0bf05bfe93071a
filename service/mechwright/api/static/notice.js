// The one line that says what has just happened.

import { Failure } from "./api.js";
import { byId, el, fill } from "./dom.js";

const notice = byId("notice");

export const dismiss = () => fill(notice);

/** `actions` maps the name of each button to what it does. */
export function tell(message, actions = {}, severity = "note") {
  const buttons = Object.entries({ ...actions, Dismiss: () => {} }).map(([name, act]) => {
    function onclick() {
      dismiss();
      act();
    }
    return el("button", { class: "small", onclick }, name);
  });
  fill(notice, el("div", { "data-severity": severity }, el("span", {}, message), buttons));
}

/** Runs `action`. If a request of it fails, says why, and offers to try again where that may help. */
export async function attempt(what, action) {
  try {
    await action();
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    const actions = failure.problem ? {} : { "Try again": () => attempt(what, action) };
    tell(`Could not ${what}. ${failure.message}`, actions, "error");
  }
}
