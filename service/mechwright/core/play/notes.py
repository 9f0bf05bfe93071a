"""What an answer says that its figures leave out, or rest on."""

from collections.abc import Iterable

from mechwright.core.catalogs.parts import Parts
from mechwright.core.names import one_line


def homebrew_notes(parts: Parts, table_ids: Iterable[str]) -> list[str]:
    brewed = [parts.homebrew[id_] for id_ in table_ids if id_ in parts.homebrew]
    return [f"{one_line(each.name)}: this table is homebrew, not the catalog's." for each in brewed]


def under_names(units: Iterable[tuple[str, list[str]]]) -> list[str]:
    """The notes of several units, each once, after its unit's name."""
    return list(dict.fromkeys(f"{name}'s {note}" for name, notes in units for note in notes))
