// Everything that the service has to say about one source.

import * as api from "./api.js";
import { systemOf } from "./catalog.js";
import { isObject, parse } from "./json.js";

const UNREADABLE = 400;

/**
 * Gives {source, report, sheet} or {source, problem}, with the `design` as an object if there is
 * one, and its `system` if that is known. It throws if the service cannot be reached.
 */
export async function assess(source) {
  const assessment = { source };
  try {
    const [report, sheet, json] = await Promise.all([
      api.evaluate(source),
      api.sheet(source),
      source.type === "json" ? source.text : api.convert(source),
    ]);
    Object.assign(assessment, { report, sheet, design: objectIn(json) });
  } catch (failure) {
    if (!failure.problem) throw failure;
    assessment.problem = failure.problem;
    // JSON.parse takes a repeated key, which the service refuses since a value would be lost.
    if (source.type === "json" && failure.problem.status !== UNREADABLE) {
      assessment.design = objectIn(source.text);
    }
  }
  assessment.system = assessment.design && (await systemOf(assessment.design));
  return assessment;
}

function objectIn(text) {
  try {
    const value = parse(text.replace(/^\uFEFF/, ""));
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
