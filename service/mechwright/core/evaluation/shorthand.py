"""Shorthand: what sheets print, typed back into a design, as in `2 Medium Lasers (RA)`.

A system says what each piece stands for. The design is loaded with those spelt out, and pointers
and fixes are then led back to the document as it was typed.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from mechwright.core import limits
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.document import repeated_key
from mechwright.core.pointers import child, follow, keys_of, outwards
from mechwright.core.problems import Problem
from mechwright.core.results.findings import Finding, Fix, Remedy, replacing, worked_out

_COUNT_FIRST = re.compile(r"(\d{1,13}) ?(?:[×*] ?|x | )(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+?)(?: ?[×*] ?| x ?)(\d{1,13})", re.IGNORECASE)


class Spelt(NamedTuple):
    """What stands at `pointer` means `value`. If its key is shorthand too, it means `key`."""

    pointer: str
    value: Any
    key: str | None = None

    @property
    def meant_pointer(self) -> str:
        return child(self.pointer.rpartition("/")[0], self.key) if self.key else self.pointer


class Shorthand:
    def __init__(self, typed: Any, pieces: Iterable[Spelt]) -> None:
        self._typed = typed
        self.pieces = list(pieces)
        self._by_meant = {piece.meant_pointer: piece for piece in self.pieces}

    def spelt_out(self) -> Any:
        data = deepcopy(self._typed)
        for pointer, value, meant_key in self.pieces:
            *outer, key = keys_of(pointer)
            parent = follow(data, outer)
            if meant_key:
                if meant_key in parent:
                    raise repeated_key(meant_key, pointer.rpartition("/")[0])
                del parent[key]
            parent[int(key) if isinstance(parent, list) else meant_key or key] = value
        return data

    def lead_back(self, finding: Finding) -> None:
        finding.pointer = self._pointer_as_typed(finding.pointer)
        if finding.remedy:
            finding.remedy = partial(self._fix_as_typed, finding.remedy)

    def _pointer_as_typed(self, pointer: str) -> str:
        piece, rest = self._piece_around(pointer)
        if piece is None:
            return pointer
        has_keys = isinstance(follow(self._typed, keys_of(piece.pointer)), dict)
        return piece.pointer + (rest if has_keys else "")

    def problem_as_typed(self, problem: Problem) -> Problem:
        moved = (replace(f, pointer=self._pointer_as_typed(f.pointer)) for f in problem.flaws)
        return Problem(problem.status, *moved)

    def _fix_as_typed(self, remedy: Remedy) -> Fix | None:
        """A fix that reaches into a piece of shorthand spells that piece out first."""
        if (fix := worked_out(remedy)) is None:
            return None
        entered: dict[str, Spelt] = {}
        patch = [dict(operation) for operation in fix.patch]
        for operation in patch:
            for end in operation.keys() & {"path", "from"}:
                piece, rest = self._piece_around(operation[end])
                if piece:
                    operation[end] = piece.pointer + rest
                    entered |= {piece.pointer: piece} if rest else {}
        if entered and len(patch) > 1 and any(each["op"] == "remove" for each in patch):
            # A removal moves the items after it, so a later operation may enter any of them.
            lists = {pointer.rpartition("/")[0] for pointer in entered}
            entered = {p.pointer: p for p in self.pieces if p.pointer.rpartition("/")[0] in lists}
        first = [replacing(pointer, piece.value) for pointer, piece in entered.items()]
        return Fix(fix.description, [*first, *patch], fix.cures)

    def _piece_around(self, pointer: str) -> tuple[Spelt | None, str]:
        for outer in outwards(pointer):
            if outer in self._by_meant:
                return self._by_meant[outer], pointer[len(outer) :]
        return None, ""


def typed_text(value: Any) -> str:
    """A value with single spaces, or "" if it is not of a type or length to be shorthand."""
    is_short = type(value) in (str, int) and len(str(value)) <= limits.PHRASE_CHARACTERS
    return " ".join(str(value).split()) if is_short else ""


def listed_items(data: dict[str, Any], key: str) -> Iterator[tuple[str, Any]]:
    """The pointer and value of each item at `key`, if that is a list within the limit."""
    items = data.get(key)
    if isinstance(items, list) and len(items) <= limits.LIST_ITEMS:
        yield from ((f"/{key}/{index}", item) for index, item in enumerate(items))


def readings(text: str) -> list[tuple[int, str]]:
    """Each count and name that `text` may be, likeliest first: 2 Lasers, 2 × Laser, Laser ×2."""
    found = [(1, text)]
    if counted := _COUNT_FIRST.fullmatch(text):
        found.append((int(counted[1]), counted[2]))
    elif counted := _COUNT_LAST.fullmatch(text):
        found.append((int(counted[2]), counted[1]))
    return found + [(count, name[:-1]) for count, name in found if name.lower().endswith("s")]


def counted_part(text: str, parts: Parts, kinds: Sequence[str]) -> dict[str, Any]:
    """The `id` and any `count` in `text`. A name that is unknown stays, to be refused later."""
    possible = readings(text)
    known = (each for each in possible if parts.called(each[1], kinds))
    count, name = next(known, max(possible, key=lambda each: each[0]))
    return {"id": name} | ({"count": count} if count != 1 else {})
