// When an item gets another name, the fields that named it follow.

import { areEqual, child, follow, keysOf, listOf, outwards, patched } from "../common/json.js";
import { fold } from "../common/words.js";
import { memberPlaces } from "./fields.js";
import { nameOf, namesFor } from "./names.js";
import { schemaFor } from "./schema.js";

// The renaming under way: {pointer, references, document}. A name that is being typed may be empty
// for a moment, or be another item's, so its references are found once and then kept.
let last = {};

const at = (document, pointer) => follow(document, keysOf(pointer));

/** `edited`, in which the item at `pointer` has a new name, with that name in each reference to it. */
export function withReferences(root, edited, pointer) {
  const goesOn = last.pointer === pointer && last.references.length > 0 && areEqual(last.document, root.value);
  const references = goesOn ? last.references : brokenBy(root, edited, nameOf(at(root.value, pointer)));
  const value = nameOf(at(edited, pointer));
  const document = patched(edited, value ? references.map((path) => ({ op: "replace", path, value })) : []);
  last = { pointer, references, document };
  return document;
}

/** The pointers at which `name` meant something, and does not in `edited`. */
function brokenBy(root, edited, name) {
  const isIt = (each) => fold(each) === fold(name);
  const resolvedIn = (document) =>
    referencesIn({ ...root, value: document })
      .filter(({ schema, holders, value }) => isIt(value) && namesFor(schema, holders).some(isIt))
      // In shorthand, the name stands in its object's stead.
      .flatMap(({ pointer }) => outwards(pointer).find((each) => typeof at(document, each) === "string") ?? []);
  const kept = resolvedIn(edited);
  return resolvedIn(root.value).filter((pointer) => !kept.includes(pointer));
}

function referencesIn(place) {
  const { form, value, pointer } = place;
  if (value == null) return [];
  const schema = schemaFor(place.schema, value, form.system);
  if (schema["x-refers-to"]) return [{ ...place, schema }];
  const item = (each, index) => ({ ...place, schema: schema.items, value: each, pointer: child(pointer, index) });
  return (schema.properties ? memberPlaces(place) : listOf(schema.items && value).map(item)).flatMap(referencesIn);
}
