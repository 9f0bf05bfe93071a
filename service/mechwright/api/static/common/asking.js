// A request that a view makes as it is drawn.

import { asFailure } from "./api.js";
import { el, redraw } from "./dom.js";

/**
 * Gives a function that takes a request's arguments, and gives {value, failure, busy, retry}. It
 * sends one request at a time, and keeps the last value in view until the next has come.
 */
export function asking(request) {
  let answer = {};
  let waiting = false;
  function retry() {
    answer = { value: answer.value };
    redraw();
  }
  async function send(key, parameters) {
    waiting = true;
    try {
      answer = { key, value: await request(...parameters) };
    } catch (error) {
      const failure = asFailure(error);
      // After an outage the last value still holds. After a refusal it does not.
      answer = { key, failure, value: failure.problem ? undefined : answer.value };
    }
    waiting = false;
    redraw();
  }
  addEventListener("online", () => answer.failure && retry());
  return (...parameters) => {
    const key = JSON.stringify(parameters);
    if (key !== answer.key && !waiting) send(key, parameters);
    return key === answer.key ? { ...answer, retry } : { value: answer.value, busy: true };
  };
}

export const codeOf = (failure) => failure?.problem?.errors[0].code;

/** Why there is no answer, if there is none. */
export const failureOf = ({ failure, retry }) =>
  failure &&
  el(
    "p",
    // What has yet to be filled in is no mistake.
    { class: "refusal", role: "alert", "data-severity": codeOf(failure) === "missing-key" ? "note" : "error" },
    failure.problem?.errors[0].detail ?? [
      failure.message,
      " ",
      el("button", { class: "small", onclick: retry }, "Try again"),
    ],
  );
