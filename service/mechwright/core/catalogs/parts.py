"""The entries open to one design: its catalog, with its homebrew laid over it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from marshmallow import ValidationError

from mechwright.core import limits
from mechwright.core.catalogs.catalog import Catalog, ids_by_spelling
from mechwright.core.catalogs.entries import Entry, spelling_index
from mechwright.core.inputs.scalars import Input, options, refusal, wrong_type
from mechwright.core.names import fold, listed, quoted

E = TypeVar("E", bound=Entry)


class Parts:
    """Looks entries up, and remembers each unpublished one that the result comes to rest on."""

    def __init__(self, catalog: Catalog, homebrew: Sequence[Entry] = ()) -> None:
        self.catalog = catalog
        self.entries = catalog.entries
        self.homebrew: dict[str, Entry] = {}
        # The places at which each unpublished or homebrew entry was used.
        self.unpublished: dict[str, list[str]] = {}
        # The id of every entry that was used, with each place, in order.
        self.used: dict[tuple[str, str], None] = {}
        # For a system in which what a name means depends on the design. It stands in for `find`.
        self.finder: Callable[[Parts, str, Sequence[str]], Entry | None] = Parts.find
        self._own_spellings: dict[tuple[str, str], Entry] = {}
        self._known: dict[tuple[str, ...], dict[str, str]] = {}
        if homebrew:
            brewed = [self._fitted(entry) for entry in homebrew]
            self.homebrew = {entry.id: entry for entry in brewed}
            self.entries = {**catalog.entries, **self.homebrew}
            self._own_spellings = spelling_index(brewed)

    def get(self, id_: str, kind: type[E]) -> E:
        """An entry that the rules call for by its exact id, such as a table or a default."""
        entry = self.entries[id_]
        if not isinstance(entry, kind):
            raise TypeError(f"{id_} is no {kind.__name__}")
        return entry

    def table(self, id_: str, kind: type[E]) -> E:
        """A table that a catalog need not have. The system's default serves if it does not."""
        entry = self.entries.get(id_)
        return entry if isinstance(entry, kind) else cast(E, self.catalog.defaults()[id_])

    def is_unpublished(self, entry: Entry) -> bool:
        return entry.provenance != "published" or entry.id in self.homebrew

    def use(self, entry: E, at: str = "") -> E:
        """Record that the result rests on `entry`."""
        self.used[entry.id, at] = None
        if self.is_unpublished(entry):
            self.unpublished.setdefault(entry.id, []).append(at)
        return entry

    def sort_uses(self, rank: Callable[[str], list[int]]) -> None:
        """Puts the uses so far in the order of their places' ranks."""
        uses, self.used, self.unpublished = self.used, {}, {}
        for id_, at in sorted(uses, key=lambda use: rank(use[1])):
            self.use(self.entries[id_], at)

    def all(self, kind: type[E]) -> list[E]:
        """Every entry of a kind, for choosing among. None counts as used."""
        return [entry for entry in self.entries.values() if isinstance(entry, kind)]

    def find(self, name: str, kinds: Sequence[str]) -> Entry | None:
        """The entry of one of `kinds` with this id, name or alias. It does not count as used."""
        entry = self.entries.get(name)
        if entry is not None and entry.kind in kinds:
            return entry
        spelling = fold(name)
        for index in (self._own_spellings, self.catalog.by_spelling):
            for kind in kinds:
                entry = index.get((kind, spelling))
                if entry and self.entries[entry.id].kind == kind:
                    return self.entries[entry.id]
        return None

    def named(self, name: str, kinds: tuple[str, ...], at: str) -> Entry:
        """The entry that a document names at `at`."""
        entry = self.finder(self, name, kinds)
        if entry is None:
            shortened = self.called(name, kinds)
            if len(shortened) != 1:
                raise self._unknown(name, kinds, at, shortened)
            entry = self.finder(self, shortened[0].name, kinds) or shortened[0]
        return self.use(entry, at)

    def called(self, name: str, kinds: Sequence[str]) -> list[Entry]:
        """The entry with this name, or else all that have it for a short name."""
        if entry := self.finder(self, name, kinds):
            return [entry]
        short = fold(name)
        ids = [each.id for each in self.catalog.by_short_spelling.get(short, ())]
        sharing = (self.entries[id_] for id_ in dict.fromkeys([*ids, *self.homebrew]))
        return [each for each in sharing if each.short_spelling == short and each.kind in kinds]

    def _unknown(
        self, name: str, kinds: tuple[str, ...], at: str, sharing: Sequence[Entry]
    ) -> ValidationError:
        if sharing:
            ids = [entry.id for entry in sharing]
            return _with_choices(f"Several parts are called {quoted(name)}.", ids, at)
        if kinds not in self._known:
            fitting = (entry for entry in self.entries.values() if entry.kind in kinds)
            self._known[kinds] = ids_by_spelling(fitting)
        if other := self.find(name, list(self.catalog.by_kind)):
            detail = f"{quoted(name)} is of the kind {other.kind}. This takes {listed(kinds)}."
            return _with_choices(detail, list(dict.fromkeys(self._known[kinds].values())), at)
        detail = f"Catalog {self.catalog.version} has no part {quoted(name)}."
        return refusal("unknown-part", detail, at, misspelt=(name, self._known[kinds]))

    def _fitted(self, entry: Entry) -> Entry:
        """A homebrew entry, under the catalog's spelling of its id if it replaces one."""
        known = self.catalog.by_folded_id.get(fold(entry.id))
        if known is None:
            return entry
        if known.kind != entry.kind and known.holds_its_id:
            detail = f"{known.id} is of the kind {known.kind}, so what replaces it must be too."
            raise refusal("wrong-kind", detail, f"{entry.at}/kind")
        return entry.in_place_of(known)


def _with_choices(detail: str, ids: Sequence[str], at: str) -> ValidationError:
    shown, more = ids[: limits.CHOICES_LISTED], len(ids) - limits.CHOICES_LISTED
    choices = [*shown, f"one of {more:,} more"] if more > 0 else shown
    detail += f" Choose {listed(choices)}." if choices else ""
    return refusal("unknown-part", detail, at, suggestions=shown)


class Part(Input[Entry]):
    """The id, name or alias of a catalog entry of one of `kinds`, loaded as that entry."""

    def __init__(self, kinds: tuple[str, ...], **settings: Any) -> None:
        super().__init__(**settings)
        self.kinds = kinds

    def read(self, value: Any, at: str, parts: Parts | None) -> Entry:
        if parts is None:
            raise ValidationError("To find this part, give `load` the `parts` of a catalog.")
        if not isinstance(value, str):
            raise wrong_type("a part's id or name", value, at)
        return parts.named(value, self.kinds, at)

    def write(self, value: Entry) -> str:
        return value.id


def part(doc: str, *kinds: str, **more: Any) -> Any:
    return Part(kinds, **options(doc, **more))
