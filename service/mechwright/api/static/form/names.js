// The names that a field may refer to, such as a mode to its design's locations.

import { listOf } from "../common/json.js";
import { fold } from "../common/words.js";

export const nameOf = (item) => (typeof item === "string" ? item : (item?.name ?? item?.id ?? item?.kind));

/**
 * The items that a field may name, or undefined if this design can have no such list.
 * `holders` are the objects around the field, each as {schema, value}, from the nearest out.
 */
export function itemsFor(schema, holders) {
  const paths = schema["x-refers-to"].map((path) => path.split("."));
  // A list that itself holds such names is not the list that they name.
  const declares = ({ properties }, [key]) => key in properties && !properties[key].items?.["x-refers-to"];
  const holder = holders.find((each) => paths.some((path) => declares(each.schema, path)));
  return holder && paths.flatMap((path) => itemsAt(holder.value, path, holders[0]));
}

export const namesFor = (schema, holders) => [...new Set(itemsFor(schema, holders)?.map(nameOf).filter(Boolean))];

function itemsAt(outer, path, row) {
  return path.reduce(
    (found, key, index) => {
      const items = found.flatMap((each) => each?.[key] ?? []);
      const chosen = index < path.length - 1 && chosenIn(row, path.slice(0, index + 1).join("."));
      return chosen ? items.filter((item) => fold(nameOf(item)) === fold(chosen)) : items;
    },
    [outer],
  );
}

/** What the field's own row has already picked from the list at `path`: a mate's member, say. */
function chosenIn({ schema, value }, path) {
  const key = Object.keys(schema.properties).find((each) =>
    listOf(schema.properties[each]["x-refers-to"]).includes(path),
  );
  return value[key];
}
