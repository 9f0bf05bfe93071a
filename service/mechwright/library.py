"""The designs that a service can be asked for by id: our examples, and a group's own."""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from mechwright import data
from mechwright.core import limits
from mechwright.core.names import fold, listed, quoted
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.league import League
from mechwright.reading.json_text import parse_json
from mechwright.systems import SYSTEM_IDS

_WORD = re.compile(r"[^\W_]+")
_MOST_WORDS = 8
# A word may have one slip for every so many letters, and two at most.
_LETTERS_FOR_A_SLIP = 4
_SUGGESTIONS = 3


@dataclass(frozen=True, slots=True)
class LibraryDesign:
    """A design is kept as its file, compressed, since a library may hold thousands."""

    id: str
    name: str
    system: str
    author: str | None
    tags: Sequence[str]
    # The name of its FileType.
    file_type: str
    packed: bytes
    # Those that its folder's mechwright.toml enters it in.
    leagues: tuple[League, ...] = ()

    @classmethod
    def of(cls, id_: str, document: Mapping[str, Any], file_type: str, raw: bytes) -> Self:
        """`document` is in the canonical form."""
        author, tags = document.get("author"), tuple(document.get("tags", ()))
        name, system = document["name"], document["system"]
        return cls(id_, name, system, author, tags, file_type, zlib.compress(raw))

    @property
    def raw(self) -> bytes:
        return zlib.decompress(self.packed)

    def to_json(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("id", "name", "system", "author", "tags")}


class Library:
    def __init__(self, own: Iterable[LibraryDesign] = ()) -> None:
        """One of a group's `own` designs takes the place of an example with the same id."""
        self._own = list(own)

    @cached_property
    def by_id(self) -> dict[str, LibraryDesign]:
        """In the order of their names."""
        every = {each.id: each for each in (*_examples(), *self._own)}.values()
        return {each.id: each for each in sorted(every, key=lambda it: (it.name.casefold(), it.id))}

    @cached_property
    def _by_folded_id(self) -> dict[str, LibraryDesign]:
        return {fold(id_): each for id_, each in self.by_id.items()}

    @cached_property
    def _names(self) -> list[tuple[str, LibraryDesign]]:
        return [("".join(_called(each)), each) for each in self.by_id.values()]

    @cached_property
    def _vocabulary(self) -> list[str]:
        return sorted({word for each in self.by_id.values() for word in _called(each)} - {" "})

    def find(self, id_: str) -> LibraryDesign | None:
        return self.by_id.get(id_) or self._by_folded_id.get(fold(id_))

    def get(self, id_: str, status: int = WRONG_SHAPE) -> LibraryDesign:
        if found := self.find(id_):
            return found
        near = [each.id for each in self.search(id_.rpartition("/")[2] or "?")[:_SUGGESTIONS]]
        detail = f"The library has no design {quoted(id_)}."
        detail += f" Did you mean {listed(map(quoted, near))}?" if near else ""
        raise Problem(status, Flaw("unknown-design", detail, suggestions=near))

    def search(self, query: str, system: str | None = None) -> list[LibraryDesign]:
        """The designs that are called by every word of `query`, best first. It forgives typos."""
        words = _words(query[: limits.NAME_CHARACTERS])[:_MOST_WORDS]
        found = self._names if words or not query.strip() else []
        if system:
            found = [(name, each) for name, each in found if each.system == system]
        for word in words:
            holding = [pair for pair in found if word in pair[0]]
            found = holding or self._with_a_slip(word, found)
        typed = "".join(words)
        whole = f"{typed} "
        ranked = sorted(
            found, key=lambda it: (not it[0].startswith(whole), not it[0].startswith(typed))
        )
        return [each for _, each in ranked]

    def _with_a_slip(
        self, word: str, names: list[tuple[str, LibraryDesign]]
    ) -> list[tuple[str, LibraryDesign]]:
        # Imported here because only a mistake needs it, and the command line must start quickly.
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        slips = min(2, len(word) // _LETTERS_FOR_A_SLIP)
        near = process.extract(word, self._vocabulary, scorer=OSA.distance, score_cutoff=slips)
        meant = [each for each, distance, _ in near if distance == near[0][1]]
        return [pair for pair in names if any(each in pair[0] for each in meant)] if meant else []


def _words(text: str) -> list[str]:
    return [fold(word) for word in _WORD.findall(text)]


def _called(design: LibraryDesign) -> list[str]:
    """The words of its name, a space, and those of its file's: a Mad Cat's has Timber Wolf."""
    own = _words(design.name)
    return [*own, " ", *(each for each in _words(design.id.rpartition("/")[2]) if each not in own)]


def _examples() -> Iterable[LibraryDesign]:
    for system in SYSTEM_IDS:
        for name, path in data.examples_of(system).items():
            raw = path.read_bytes()
            yield LibraryDesign.of(f"{system}/{name}", parse_json(raw), "JSON", raw)


EXAMPLES = Library()
