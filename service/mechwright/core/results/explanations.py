"""An explanation for each stat, from what its model declares."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from operator import attrgetter
from typing import Any

from mechwright.core import limits
from mechwright.core.catalogs.entries import Entry
from mechwright.core.dice import Dice
from mechwright.core.numbers import Fraction, decimal_text
from mechwright.core.pointers import Path, leaves
from mechwright.core.results.allowance import FEWER_EXPLAINED, Allowance, too_large_answer
from mechwright.core.results.model import Model, Worked, WorkedEach, as_json
from mechwright.core.results.stat_paths import declaration, has, keys_in, member

_PLACEHOLDER = re.compile(r"\{([\w.*]+)\}")
# The explanations of the plainest stats take more than this each.
_LEAST_BYTES = 200


def explain(
    model: Model, paths: Iterable[Sequence[str]] | None = None, allowance: Allowance | None = None
) -> dict[str, Any]:
    """By stat path: every single value, or those at or under `paths`.

    Raises Problem once they pass the limit on an answer.
    """
    explanations: dict[str, Any] = {}
    root, allowance = _Place(None, (), model), allowance or Allowance()
    for path in [*model.working_order(), ()] if paths is None else paths:
        for place in root.reach(path).new_leaves():
            name, explanation = ".".join(place.path), place.explanation()
            allowance.spend({name: explanation}, FEWER_EXPLAINED)
            explanations[name] = explanation
    return explanations


def refuse_too_many(stats: Any) -> None:
    """It is far quicker to count stats than to explain them until there is no room."""
    if any(islice(leaves(stats), limits.ANSWER_BYTES // _LEAST_BYTES, None)):
        raise too_large_answer(FEWER_EXPLAINED)


@dataclass(slots=True)
class _Place:
    """A value in the stats, with the working that it has of its own or from what holds it."""

    outer: "_Place | None"
    path: Path
    value: Any
    formula: str = "none"
    source: str | None = None
    entries: Sequence[str] = ()
    # If it is a stat: the model that declares it, and the figures that its `Worked` names.
    owner: Model | None = None
    inputs: Mapping[str, Any] = field(default_factory=dict)
    each: Mapping[str, Worked[Any]] = field(default_factory=dict)
    inner: dict[str, "_Place"] = field(default_factory=dict)
    visited: bool = False

    def reach(self, path: Sequence[str]) -> "_Place":
        """The place at `path`, or the last one on the way there."""
        place = self
        with suppress(LookupError):
            for key in path:
                place = place.step(key)
        return place

    def new_leaves(self) -> Iterator["_Place"]:
        if self.visited:
            return
        self.visited = True
        keys = keys_in(self.value)
        if not keys:
            yield self
        for key in keys:
            yield from self.step(key).new_leaves()

    def step(self, key: str) -> "_Place":
        if key not in self.inner:
            value, path = member(self.value, key), (*self.path, key)
            self.inner[key] = _Place(self, path, value, self.formula, self.source, self.entries)
            if isinstance(self.value, Model):
                self.inner[key].take_working(self.value.stat_owners[key], key)
            elif key in self.each:
                self.inner[key].take(self.each[key], [])
        return self.inner[key]

    def take_working(self, owner: Model, key: str) -> None:
        stat, usual = declaration(owner, key), owner.declares
        # A model keeps only the value, so the stat is worked out again for the rest.
        worked = stat.work(owner) if stat.work else None
        worked = worked if isinstance(worked, Worked) else Worked(worked)
        self.owner, self.each = owner, worked.each if isinstance(worked, WorkedEach) else {}
        self.formula = stat.formula or self.formula
        self.source = stat.source or usual.source or self.source
        reads = usual.reads if stat.reads is None else stat.reads
        self.take(worked, None if reads is None else [attrgetter(name)(owner) for name in reads])

    def take(self, worked: Worked[Any], read: list[Any] | None) -> None:
        self.inputs = worked.inputs
        self.formula = worked.formula or self.formula
        self.source = worked.source or self.source
        if read is not None or worked.inputs:
            self.entries = list(_entry_ids([read, *worked.inputs.values()]))

    def explanation(self) -> dict[str, Any]:
        stats: list[str] = []
        entries = list(self.entries)
        # Words and placeholders, by turns.
        pieces = _PLACEHOLDER.split(self.formula)
        symbolic = "".join(pieces)
        pieces[1::2] = (
            _written(self.look_up(it.split("."), stats, entries)) for it in pieces[1::2]
        )
        return {
            "value": as_json(self.value),
            "exact": str(self.value) if type(self.value) in (int, Fraction) else None,
            "formula": "".join(pieces),
            "symbolic": symbolic,
            "stats": list(dict.fromkeys(stats)),
            "entries": list(dict.fromkeys(entries)),
            "source": self.source,
        }

    def look_up(self, keys: list[str], stats: list[str], entries: list[str]) -> Any:
        """What a placeholder names. It is added to the `stats` or the `entries` that were read."""
        place, (first, *rest) = self, keys
        while outer := place.outer:
            if first in place.inputs:
                figure = place.inputs[first]
                break
            if place.owner and first not in outer.value.stat_owners and hasattr(place.owner, first):
                figure = getattr(place.owner, first)
                break
            if place.owner and has(outer.value, first) and (*outer.path, *keys) != self.path:
                found = dict(_matches(outer.value, outer.path, keys))
                stats += found
                return list(found.values())
            place = outer
        else:
            raise LookupError(f"{'.'.join(self.path)} reads {first}, which is no stat or figure")
        entries += _entry_ids(figure)
        return _attribute(figure, rest)


def _attribute(value: Any, names: Sequence[str]) -> Any:
    if names and isinstance(value, list | tuple) and not hasattr(value, names[0]):
        return [_attribute(item, names) for item in value]
    for name in names:
        value = value[name] if isinstance(value, Mapping) else getattr(value, name)
    return value


def _matches(value: Any, path: Path, keys: Sequence[str]) -> Iterator[tuple[str, Any]]:
    if not keys:
        yield ".".join(path), as_json(value)
        return
    for key in keys_in(value) if keys[0] == "*" else keys[:1]:
        yield from _matches(member(value, key), (*path, key), keys[1:])


def _written(value: Any) -> str:
    if isinstance(value, Dice):
        return value.formula
    if isinstance(value, list | tuple):
        joint = ", " if any(isinstance(item, str | Entry) for item in value) else " + "
        return joint.join(map(_written, value)) or "0"
    if isinstance(value, Entry):
        return value.name
    if isinstance(value, bool) or value is None:
        return {True: "yes", False: "no", None: "none"}[value]
    if isinstance(value, Fraction):
        # Six places show a catalog's smallest figures whole; `exact` has the rest.
        return decimal_text(value, 6)
    return str(value)


def _entry_ids(value: Any) -> Iterator[str]:
    if isinstance(value, Entry):
        yield value.id
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _entry_ids(item)
