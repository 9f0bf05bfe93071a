// Changing the open design as a document, while its text stays the user's.
//
// Only the service can change one value of a text that someone laid out by hand. Until it has, the
// source carries the document as it should be, as `wanted`, so that an outage loses no edit.

import * as api from "../common/api.js";
import { isObject, parse, patchBetween, write } from "../common/json.js";
import { tell } from "../common/notice.js";
import * as designs from "./designs.js";

const TEXTS_REMEMBERED = 30;
// What the last few texts hold, by text and type.
const documents = new Map();
const keyOf = ({ text, type }) => type + text;

export const isSource = (value) => typeof value?.text === "string" && Object.hasOwn(api.FILE_TYPES, value.type);
export const asSource = (document) => ({ text: write(document), type: "json" });

/** A source that holds every edit, at the cost of its layout if one has yet to be written. */
export const whole = (source) => (source.wanted ? asSource(source.wanted) : source);

/** A source as a JSON body holds a design. */
export function named(source) {
  const { text, type } = whole(source);
  return type === "json" ? (objectIn(text) ?? { statblock: text }) : { [type]: text };
}

function objectIn(text) {
  try {
    const value = parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The name and system to list a design under, until the service has read it. */
export function aboutSource(source) {
  const { name = "Unnamed design", system } = objectIn(source.text) ?? {};
  return { name: String(name), system };
}

function remember(source, document) {
  documents.set(keyOf(source), document);
  if (documents.size > TEXTS_REMEMBERED) documents.delete(documents.keys().next().value);
  return document;
}

/** What `source` holds, if that is known. Only a text that the page laid out needs no service. */
export function documentOf(source) {
  if (source.wanted) return source.wanted;
  if (documents.has(keyOf(source))) return documents.get(keyOf(source));
  const document = source.type === "json" && objectIn(source.text);
  return remember(source, document && write(document) === source.text ? document : undefined);
}

/** Asks the service about a source, and learns from it what the source holds. */
export async function inspect(source) {
  const inspection = await api.inspect(source).catch((error) => {
    // A text past the limit on size is refused unread.
    if (!error.problem) throw error;
    return { problem: error.problem, places: [] };
  });
  if (isObject(inspection.document)) {
    remember(source, (source.type === "json" && objectIn(source.text)) || inspection.document);
  }
  return inspection;
}

/** Makes the open design `document`, as one step or as part of a burst of typing. */
export function edit(document, { typed = false } = {}) {
  const source = designs.source();
  const { text, type } = source;
  // Other types are converted as they are read, and so is a statblock that was pasted over JSON.
  const isJson = type === "json" && text.trimStart().startsWith("{");
  const isUsers = type === "yaml" || (isJson && (source.wanted || write(documentOf(source)) !== text));
  (typed ? designs.type : designs.change)(isUsers ? { text, type, wanted: document } : asSource(document));
  if (!isUsers && !isJson) tell("The text is now JSON. Undo brings the original back.");
}

/** The source with its `wanted` document written into its text. */
export async function written({ text, type, wanted }) {
  const before = { text, type };
  if (!documentOf(before)) await inspect(before);
  const answer = await api.post("/v1/edit", { text, type, patch: patchBetween(documentOf(before), wanted) });
  const after = { text: answer.text, type };
  remember(after, wanted);
  return after;
}
