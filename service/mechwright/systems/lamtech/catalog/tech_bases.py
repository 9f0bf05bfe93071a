"""Which of two parts a name means, where the Clans and the Inner Sphere each build one."""

import re
from collections.abc import Sequence
from functools import cache

from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.systems.lamtech.catalog.components import CLAN, Component

_MARKED = re.compile(r"\s*(?:(clan)|is|inner[ -]sphere)[ -](.+)", re.IGNORECASE | re.DOTALL)


def find_for_base(parts: Parts, name: str, kinds: Sequence[str], base: str) -> Entry | None:
    """An id means one part. Any other name means that of `base`, unless it starts with a base."""
    entry = parts.find(name, kinds)
    if entry and (entry.id == name or entry.id in parts.homebrew):
        return entry
    if entry:
        return (base == CLAN and clan_part(parts, entry)) or entry
    if marked := _MARKED.fullmatch(name):
        entry = parts.find(marked[2], kinds)
        if entry and marked[1]:
            return clan_part(parts, entry)
    return None if isinstance(entry, Component) and entry.tech_base == CLAN else entry


def clan_part(parts: Parts, entry: Entry) -> Component | None:
    """The Clans' part of the same name as an Inner Sphere one."""
    return _like(entry, parts.entries.get(_clan_ids(parts.catalog).get(entry.id, "")))


def other_base(parts: Parts, part: Component) -> Component | None:
    if part.counterpart:
        return _like(part, parts.entries.get(part.counterpart))
    return clan_part(parts, part)


def _like(entry: Entry, other: Entry | None) -> Component | None:
    return other if isinstance(other, Component) and other.kind == entry.kind else None


@cache
def _clan_ids(catalog: Catalog) -> dict[str, str]:
    parts = (part for part in catalog.parts if isinstance(part, Component))
    return {part.counterpart: part.id for part in parts if part.counterpart}
