"""One version of one system's figures."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mechwright.core.catalogs.entries import TABLE, Entry, spelling_index
from mechwright.core.names import fold, nearest
from mechwright.core.pointers import differences


@dataclass(eq=False)
class Catalog:
    system: str
    version: str
    sha256: str
    description: str
    extends: str | None
    shipped: bool
    # Parts and tables by id, with those of the version that it extends.
    entries: Mapping[str, Entry]
    # Reads the tables that serve any version which lacks them.
    defaults: Callable[[], Mapping[str, Entry]] = dict
    by_spelling: Mapping[tuple[str, str], Entry] = field(init=False)

    def __post_init__(self) -> None:
        self.by_spelling = spelling_index(self.entries.values())

    @cached_property
    def by_folded_id(self) -> dict[str, Entry]:
        return {fold(entry.id): entry for entry in self.entries.values()}

    @cached_property
    def by_kind(self) -> dict[str, list[Entry]]:
        kinds: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            kinds.setdefault(entry.kind, []).append(entry)
        return kinds

    @cached_property
    def parts(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.kind != TABLE]

    def search(self, query: str, kind: str | None = None) -> list[Entry]:
        """Entries that match `query`, best first. It forgives typos. No query lists them all."""
        pool = self.by_kind.get(kind, []) if kind else self.parts
        typed = fold(query)
        exact = [entry for entry in pool if typed in entry.spellings]
        holding = [entry for entry in pool if any(typed in each for each in entry.spellings)]
        if holding:
            return list(dict.fromkeys(exact + holding))
        return [self.entries[id_] for id_ in nearest(query, ids_by_spelling(pool), most=10)]

    def diff(self, other: "Catalog") -> dict[str, Any]:
        """What `other` adds, removes and changes."""
        mine, theirs = self.entries, other.entries
        changed = {id_: _changes(mine[id_], theirs[id_]) for id_ in mine if id_ in theirs}
        return {
            "system": self.system,
            "from": self.version,
            "to": other.version,
            "added": [entry_json(theirs[id_]) for id_ in theirs if id_ not in mine],
            "removed": [entry_json(mine[id_]) for id_ in mine if id_ not in theirs],
            "changed": [{"id": id_, "changes": each} for id_, each in changed.items() if each],
        }

    def summary(self) -> dict[str, Any]:
        return {
            "system": self.system,
            "version": self.version,
            "sha256": self.sha256,
            "extends": self.extends,
            "description": self.description,
        }

    def to_json(self) -> dict[str, Any]:
        return self.summary() | {
            "tables": [entry_json(table) for table in self.by_kind.get(TABLE, [])],
            "entries": [entry_json(entry) for entry in self.parts],
        }


def ids_by_spelling(entries: Iterable[Entry]) -> dict[str, str]:
    return {spelling: entry.id for entry in entries for spelling in entry.spellings}


def entry_json(entry: Entry) -> dict[str, Any]:
    """An entry as the service lists it: `aliases` and `provenance` are always there."""
    return entry.but(aliases=entry.aliases, provenance=entry.provenance).to_json()


def _changes(old: Entry, new: Entry) -> list[dict[str, Any]]:
    return [] if old is new else differences(entry_json(old), entry_json(new))
