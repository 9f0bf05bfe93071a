"""One version of one system's figures."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mechwright.core.catalogs.entries import TABLE, Entry, spelling_index
from mechwright.core.catalogs.search import best_first
from mechwright.core.names import fold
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
    # Gives our newest catalog of the same system.
    newest: Callable[[], "Catalog"]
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

    @cached_property
    def by_short_spelling(self) -> dict[str, list[Entry]]:
        sharing: dict[str, list[Entry]] = {}
        for entry in self.parts:
            if entry.short_spelling:
                sharing.setdefault(entry.short_spelling, []).append(entry)
        return sharing

    def search(self, query: str, kinds: str | Sequence[str] | None = None) -> list[Entry]:
        """Entries that match `query`, best first. No query lists them all, and no kind, parts."""
        if kinds is None:
            return best_first(self.parts, query)
        wanted = {kinds} if isinstance(kinds, str) else set(kinds)
        return best_first([each for each in self.entries.values() if each.kind in wanted], query)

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
    return [] if old is new else list(differences(entry_json(old), entry_json(new)))
