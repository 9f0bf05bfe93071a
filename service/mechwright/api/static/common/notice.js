// What the page has to say: one notice of what has just happened, and warnings that last.

import { asFailure } from "./api.js";
import { byId, draw, el } from "./dom.js";

/** `actions` maps the name of each button to what it does. */
export const message = (text, actions, severity) =>
  el(
    "div",
    { class: "message", "data-severity": severity },
    el("span", {}, text),
    Object.entries(actions).map(([name, onclick]) => el("button", { class: "small", onclick }, name)),
  );

export const dismiss = () => draw(byId("notice"));

export function tell(text, actions = {}, severity = "note") {
  const once = (act) => () => {
    dismiss();
    act();
  };
  const offered = Object.fromEntries(Object.entries(actions).map(([name, act]) => [name, once(act)]));
  draw(byId("notice"), message(text, { ...offered, Dismiss: dismiss }, severity));
}

/** Runs `action`. If a request of it fails, says why, and offers to try again. */
export async function attempt(what, action) {
  try {
    await action();
  } catch (error) {
    tell(`Could not ${what}. ${asFailure(error).message}`, { "Try again": () => attempt(what, action) }, "error");
  }
}

// The dock lies over the foot of the page, so the page makes room for it.
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--dock", `${target.offsetHeight}px`);
  const focused = document.activeElement;
  const { top, bottom } = focused.getBoundingClientRect();
  const covered = bottom > target.offsetTop && top < innerHeight;
  if (covered && focused.matches("main :is(input, select, button)")) focused.scrollIntoView({ block: "nearest" });
}).observe(byId("dock"));
