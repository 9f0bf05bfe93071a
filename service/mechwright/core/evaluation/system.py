"""What a game system gives the pipeline."""

import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from mechwright.core import limits
from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.entries import TABLE, Entry, entry_field
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.document import Document
from mechwright.core.evaluation.shorthand import Spelt
from mechwright.core.inputs.scalars import Choice, phrase, text, title
from mechwright.core.inputs.shapes import AnyField, OneOf, Shape, load, words
from mechwright.core.pointers import keys_of
from mechwright.core.results.findings import Finding
from mechwright.core.results.sheet import Sheet


class Design(Shape):
    """What every design has. Each system adds its own fields."""

    system: str | None = title("The game system's id.", default=None)
    name: str = title("The design's name.")
    author: str | None = title("Who designed it.", default=None)
    tags: tuple[str, ...] = words("Words to find it by.", most=limits.TAGS)
    image: str | None = phrase("A picture's address, or its path from this file.", default=None)
    notes: str | None = text("Anything you like. Sheets show it.", default=None)

    def remarks(self) -> list[str]:
        """What its designer says of it, for a sheet."""
        notes, most = self.notes or "", limits.NOTES_SHOWN
        shown = notes if len(notes) <= most else notes[:most] + "…"
        labelled = {"Author": self.author, "Tags": ", ".join(self.tags), "Image": self.image}
        return [
            *(f"{label}: {value}" for label, value in labelled.items() if value),
            *(" ".join(each.split()) for each in re.split(r"\n\s*\n", shown) if each.strip()),
        ]

    def part_count(self) -> int:
        """Its parts and limbs once every `count` is expanded, for the limit on them."""
        raise NotImplementedError

    def rank(self, pointer: str) -> list[int]:
        """Where a place comes in the canonical document, for sorting."""
        value: Any = self
        ranks = []
        for key in keys_of(pointer):
            if isinstance(value, tuple) and key.isdigit():
                ranks.append(int(key))
                value = value[int(key)]
            elif isinstance(value, Shape):
                names = {item.data_key or name: name for name, item in value.declared.items()}
                ranks.append([*names, key].index(key))
                value = getattr(value, names.get(key, ""), None)
        return ranks


class Exclusion(NamedTuple):
    """While a design's `key` is `value`, the keys and choices in `names` are of no use to it."""

    key: str
    value: str
    names: Sequence[str]


def _any_parts_will_do(parts: Parts) -> None:
    """For a system whose entries do not refer to one another."""


@dataclass(frozen=True, eq=False)
class System:
    id: str
    name: str
    credit: str
    notice: str
    # The name of the example to show first.
    first_example: str
    # Loads a document, less the fields that only the outermost design has, as a Design.
    design: AnyField
    kinds: Mapping[str, type[Entry]]
    tables: Mapping[str, type[Entry]]
    # The class of its model, or a union of them.
    model: Any
    # Makes a design's model. Whatever would refuse a design does so here or in `check`.
    build: Callable[[Any, Parts], Any]
    check: Callable[[Any], list[Finding]]
    # The tables and the default parts that a model's stats rest on, each with the place in the
    # document that calls for it. Their notes must not depend on which stats are worked out.
    consulted: Callable[[Any], Iterable[tuple[Entry, str]]]
    statblock: Callable[[Any], str]
    sheet: Callable[[Any], Sheet]
    # The stats by which its designs are listed and ranked: each one's path, and its label.
    columns: Mapping[str, str]
    # Tables that a catalog need not have: those in the system's `defaults` folder then serve.
    default_tables: Mapping[str, type[Entry]] = field(default_factory=dict)
    # Where one edit ripples through a whole design: how many of a model's fixes may be tried.
    fix_trials: Callable[[Any], int] | None = None
    # Readers of the game's own file types, by name.
    files: Mapping[str, Callable[[bytes, Catalog], Document]] = field(default_factory=dict)
    # Their writers, which take a model. They raise a Problem for what the file cannot hold.
    exports: Mapping[str, Callable[[Any], bytes]] = field(default_factory=dict)
    # What each piece of shorthand stands for, in a design that does not load as it is.
    spell_out: Callable[[dict[str, Any], Parts], Iterable[Spelt]] = lambda data, parts: ()
    # The name and place of each part whose figures a design gives on the spot, with no entry.
    improvised: Callable[[Any], Iterable[tuple[str, str]]] = lambda design: ()
    weapon_kinds: Sequence[str] = ()
    # Raises `refusal(...)` if a catalog, with any homebrew, does not hang together.
    check_parts: Callable[[Parts], None] = _any_parts_will_do
    # For a form, which need not offer them. It is the rules that find fault with them.
    exclusions: Sequence[Exclusion] = ()

    def tables_lacking(self, given: Container[str]) -> list[str]:
        """The tables that a catalog must have, and that are not among `given`."""
        return [id_ for id_, each in self.tables.items() if not (each.is_optional or id_ in given)]

    def kinds_named(self, name: str | None) -> Sequence[str] | None:
        """The kinds of entry that a search for the kind `name` covers."""
        groups = {"weapon": self.weapon_kinds} | {kind: [kind] for kind in (*self.kinds, TABLE)}
        return groups[load(Choice(groups), name)] if name else None

    @cached_property
    def entry(self) -> OneOf:
        return entry_field(self.kinds, {**self.tables, **self.default_tables})
