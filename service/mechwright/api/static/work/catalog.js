// What a design may choose from: its system's schema, its catalog, and homebrew.

import * as api from "../common/api.js";
import { isObject, listOf } from "../common/json.js";
import { fold } from "../common/words.js";
import * as designs from "./designs.js";

const byName = new Intl.Collator("en", { numeric: true });
// Each system's summary, with its `schema` and the entries of each catalog version that was loaded.
const loaded = new Map();

const versionFor = (document, { catalogs, latest }) =>
  catalogs.includes(document.catalog) ? document.catalog : latest;

/** Fetches what `systemOf` needs for this document. */
export async function loadSystem(document) {
  const summary = (await api.systems()).find(({ id }) => fold(id) === fold(document?.system));
  if (!summary) return;
  const version = versionFor(document, summary);
  const [schema, { tables, entries }] = await Promise.all([
    api.get(summary.links.schema),
    api.get(`/v1/catalogs/${summary.id}/${version}`),
  ]);
  const versions = loaded.get(fold(summary.id))?.versions ?? {};
  versions[version] ??= [...entries.toSorted((a, b) => byName.compare(a.name, b.name)), ...tables];
  loaded.set(fold(summary.id), { ...summary, schema, versions });
}

/** The summary of the document's system, with `schema`, its `entries`, and `find` for one by name. */
export function systemOf(document) {
  const system = loaded.get(fold(document?.system));
  if (!system) return undefined;
  // Another version stands in while the one that was just chosen is on its way.
  const listed = system.versions[versionFor(document, system)] ?? Object.values(system.versions)[0];
  const homebrew = listOf(document.homebrew)
    .filter((entry) => isObject(entry) && typeof entry.id === "string")
    .map((entry) => ({ name: entry.id, ...entry, provenance: "homebrew" }));
  const entries = new Map([...listed, ...homebrew].map((entry) => [entry.id, entry]));
  function find(name, kinds) {
    const fits = (entry) => entry && isOfKind(entry, kinds);
    return [entries.get(name), ...spelt(homebrew, name), ...spelt(listed, name)].find(fits);
  }
  return { ...system, entries, find };
}

export const isOfKind = (entry, kinds) => !kinds || kinds.some((kind) => fold(kind) === fold(entry.kind));
export const namesOf = (entry) => [entry.id, entry.name, entry.short_name ?? [], entry.aliases ?? []].flat();

const spellings = new WeakMap();

/** Those of `entries` that go by `name`. */
function spelt(entries, name) {
  if (!spellings.has(entries)) {
    const pairs = entries.flatMap((entry) => namesOf(entry).map((each) => [fold(each), entry]));
    spellings.set(
      entries,
      Map.groupBy(pairs, ([each]) => each),
    );
  }
  return (spellings.get(entries).get(fold(name)) ?? []).map(([, entry]) => entry);
}

/** The homebrew of my other designs that this one lacks. The newest of each id wins. */
export function homebrewElsewhere(system) {
  const theirs = designs.all().flatMap((design) => (design.system === system.id && design.homebrew) || []);
  const newest = [...Map.groupBy(theirs, ({ id }) => id).values()].map(([first]) => first);
  return newest.filter(({ id }) => system.entries.get(id)?.provenance !== "homebrew");
}

/** The word that marks an entry whose figures are not the author's. */
export const markOf = (entry) => (entry.provenance === "published" ? null : entry.provenance);
