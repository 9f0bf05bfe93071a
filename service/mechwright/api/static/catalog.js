// What a design may choose from: its system's schema, and the entries of its catalog and homebrew.

import * as api from "./api.js";
import { isObject } from "./json.js";
import { fold } from "./words.js";

const byName = new Intl.Collator("en", { numeric: true });

/** The summary of the design's system, with `schema`, `entries` and `partsFor`. */
export async function systemOf(design) {
  const summary = (await api.systems()).find(({ id }) => fold(id) === fold(design.system));
  if (!summary) return undefined;
  const version = summary.catalogs.includes(design.catalog) ? design.catalog : summary.latest;
  const [schema, catalog] = await Promise.all([
    api.get(summary.links.schema),
    api.get(`/v1/catalogs/${summary.id}/${version}`),
  ]);
  const homebrew = (Array.isArray(design.homebrew) ? design.homebrew : [])
    .filter((entry) => isObject(entry) && typeof entry.id === "string")
    .map((entry) => ({ name: entry.id, ...entry, provenance: "homebrew" }));
  const all = [...catalog.tables, ...catalog.entries, ...homebrew];
  const entries = new Map(all.map((entry) => [entry.id, entry]));

  const ofKind = Map.groupBy(entries.values(), ({ kind }) => fold(kind));
  for (const each of ofKind.values()) each.sort((a, b) => byName.compare(a.name, b.name));

  /** The entries that a field takes, or null if it takes none. */
  const partsFor = (field) => field["x-part-kinds"]?.flatMap((kind) => ofKind.get(fold(kind)) ?? []) ?? null;

  // Two designs with the same `offer` have the same choices.
  const offer = JSON.stringify([summary.id, version, homebrew]);
  return { ...summary, schema, entries, partsFor, offer };
}

/** The word that marks an entry whose figures are not the author's. */
export const markOf = (entry) => (entry.provenance === "published" ? null : entry.provenance);
