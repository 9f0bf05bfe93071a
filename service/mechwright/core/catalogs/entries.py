"""What every catalog entry has, whatever its system."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from mechwright.core.inputs.scalars import choice, flag, refusal, text, title
from mechwright.core.inputs.shapes import OneOf, Shape, Variants, items, one_of
from mechwright.core.names import fold

TABLE = "table"


class Entry(Shape):
    """A part, or with the kind `table` the figures of a rule. Each kind adds its own figures."""

    # For a table: whether a catalog may lack it.
    is_optional: ClassVar[bool] = False

    id: str = title("What designs call it. It never changes.")
    kind: str = title("Which figures it has.")
    name: str = title("What sheets call it.")
    aliases: tuple[str, ...] = items("Other names that match it.", title())
    provenance: str = choice(
        "`published`, with its `source`; `derived`, fitted to published figures; "
        "or `house`, invented.",
        ("published", "derived", "house"),
        default="house",
    )
    source: str | None = text("Where it was published, or how it was made.", default=None)
    unpublished: tuple[str, ...] = items(
        "The figures that are derived or house, where the others are published.", title()
    )

    def check(self) -> None:
        if self.provenance == "published" and not self.source:
            raise refusal("missing-key", 'A published entry needs its "source".', self.at)

    @property
    def holds_its_id(self) -> bool:
        """Whether what replaces it must be of its kind."""
        return True

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(map(fold, (self.id, self.name, *self.aliases)))

    def in_place_of(self, old: "Entry") -> "Entry":
        """What stands for `old` once this has replaced it."""
        return self.but(id=old.id)

    @cached_property
    def short_spelling(self) -> str | None:
        """Some kinds have a `short_name` for sheets, which several entries may share."""
        return fold(getattr(self, "short_name", None) or "") or None


class EntryWithRows(Entry):
    """An entry whose `rows` are told apart by their first key, such as a size or a TL."""

    adds_rows: bool = flag("Whether it keeps the other rows of the entry that it replaces.")
    rows: Sequence[Any]

    def in_place_of(self, old: Entry) -> Entry:
        if not (self.adds_rows and isinstance(old, EntryWithRows)):
            return super().in_place_of(old)
        rows = {getattr(row, next(iter(row.declared))): row for row in (*old.rows, *self.rows)}
        return self.but(id=old.id, rows=tuple(rows[key] for key in sorted(rows)))


def entry_field(kinds: Mapping[str, type[Entry]], tables: Mapping[str, type[Entry]]) -> OneOf:
    """The field that loads any entry of a system: a part by its kind, a table by its id."""
    variants: Variants = {**kinds, TABLE: one_of("", "id", lambda: tables)}
    field: OneOf = one_of("", "kind", lambda: variants)
    return field


def spelling_index(entries: Iterable[Entry]) -> dict[tuple[str, str], Entry]:
    """Entries by kind and folded name. Two of one kind may not share a name."""
    index: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        for spelling in sorted(entry.spellings):
            other = index.setdefault((entry.kind, spelling), entry)
            if other is not entry:
                detail = f"{entry.id} and {other.id} share a name, so a design could mean either."
                raise refusal("duplicate-name", detail, entry.at)
    return index
