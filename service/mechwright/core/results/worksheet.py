"""The worksheet on which a system writes its stats, each with how it was worked out.

    move = work.put("move", min(cap, excess // tons),
                    "min({rules.max_move}, floor({excess_energy} ÷ {tons}))", SOURCE, rules=rules)

A `{placeholder}` names an input given with the call, an attribute of one, or a stat: the nearest
of that path, looking outward from the stat being written. `{parts.*.tons}` and an input that is a
list stand for their items, added. Catalog entries among the inputs are listed as read.
No text is built here; `explanations.py` does that when someone asks.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from mechwright.core.catalogs.entries import Entry
from mechwright.core.dice import Dice
from mechwright.core.numbers import Fraction, decimal_text
from mechwright.core.pointers import Path, follow, leaves

T = TypeVar("T")

# For a whole table or object: one formula for every value in it, or one for each key, with
# `OTHERS` for the keys not named. A key may also be a dotted path, such as "damage.min".
Formula = str | Mapping[str, str]
OTHERS = "*"
GIVEN = "as the design gives it"


class Step(NamedTuple):
    path: tuple[str, ...]
    formula: Formula
    source: str
    inputs: Mapping[str, Any]


class Worksheet:
    __slots__ = ("path", "stats", "steps")

    def __init__(self, steps: list[Step] | None = None, path: tuple[str, ...] = ()) -> None:
        """With no `steps` to add to, it keeps the values alone."""
        self.stats: dict[str, Any] = {}
        self.steps = steps
        self.path = path

    def put(self, key: str, value: T, formula: Formula, source: str, /, **inputs: Any) -> T:
        """Write a stat, and hand its value back. `source` is the rule, or our ruling."""
        self.stats[key] = value
        if self.steps is not None:
            self.steps.append(Step((*self.path, key), formula, source, inputs))
        return value

    def add(self, key: str, item: T, formula: Formula, source: str, /, **inputs: Any) -> T:
        """Like `put`, for one more item of the list at `key`."""
        rows = self.stats.setdefault(key, [])
        if self.steps is not None:
            self.steps.append(Step((*self.path, key, str(len(rows))), formula, source, inputs))
        rows.append(item)
        return item

    def section(self, key: str) -> "Worksheet":
        """The worksheet for the object at `key`, which is made if it is not there."""
        inner = Worksheet(self.steps, (*self.path, key))
        inner.stats = self.stats.setdefault(key, inner.stats)
        return inner

    def row(self, key: str) -> "Worksheet":
        """The worksheet for one more item of the list at `key`."""
        rows = self.stats.setdefault(key, [])
        inner = Worksheet(self.steps, (*self.path, key, str(len(rows))))
        rows.append(inner.stats)
        return inner


_PLACEHOLDER = re.compile(r"\{([\w.*]+)\}")


def explain(stats: Mapping[str, Any], steps: Sequence[Step]) -> dict[str, dict[str, Any]]:
    explanations = {}
    for step in steps:
        entries = list(dict.fromkeys(_entry_ids(list(step.inputs.values()))))
        for path, value in leaves(follow(stats, step.path), step.path):
            explanations[".".join(path)] = _explanation(stats, step, path, value, entries)
    return explanations


def _explanation(
    stats: Mapping[str, Any], step: Step, path: Path, value: Any, entries: list[str]
) -> dict[str, Any]:
    read: dict[str, None] = {}

    def fill(placeholder: re.Match[str]) -> str:
        first, *rest = keys = placeholder[1].split(".")
        if first in step.inputs:
            return _written(_attribute(step.inputs[first], rest))
        found = _nearest_stats(stats, path, keys)
        read.update(dict.fromkeys(found))
        return _written(list(found.values()))

    template = _template(step.formula, path[len(step.path) :], value)
    return {
        "value": value,
        "exact": str(value) if type(value) in (int, Fraction) else None,
        "formula": _PLACEHOLDER.sub(fill, template),
        "symbolic": _PLACEHOLDER.sub(r"\1", template),
        "stats": list(read),
        "entries": entries,
        "source": step.source,
    }


def _template(formula: Formula, inner: Path, value: Any) -> str:
    if isinstance(formula, str):
        return formula
    keys = [key for key in inner if not key.isdigit()]
    for candidate in (".".join(keys), *reversed(keys), OTHERS):
        if candidate in formula:
            return formula[candidate]
    if isinstance(value, list | tuple | dict):
        return "none"
    raise LookupError(f"No formula for {'.'.join(inner)}")


def _attribute(value: Any, names: Sequence[str]) -> Any:
    if names and isinstance(value, list | tuple) and not hasattr(value, names[0]):
        return [_attribute(item, names) for item in value]
    for name in names:
        value = value[name] if isinstance(value, Mapping) else getattr(value, name)
    return value


def _nearest_stats(stats: Mapping[str, Any], path: Path, keys: list[str]) -> dict[str, Any]:
    for depth in reversed(range(len(path))):
        scope = follow(stats, path[:depth])
        if isinstance(scope, dict) and keys[0] in scope and (*path[:depth], *keys) != path:
            return dict(_matches(scope, path[:depth], keys))
    raise LookupError(f"{'.'.join(path)} reads {'.'.join(keys)}, which is no stat or input")


def _matches(value: Any, path: Path, keys: Sequence[str]) -> Iterator[tuple[str, Any]]:
    if not keys:
        yield ".".join(path), value
    elif keys[0] != "*":
        yield from _matches(follow(value, keys[:1]), (*path, keys[0]), keys[1:])
    else:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _matches(item, (*path, str(key)), keys[1:])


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


class Filled(dict[str, Any]):
    """A filled worksheet, where the pipeline expects a model."""

    def __init__(self, work: Worksheet, machine: Any, findings: Any) -> None:
        super().__init__(work.stats)
        self.steps, self.machine, self.findings = work.steps or [], machine, findings

    def to_json(self) -> dict[str, Any]:
        return dict(self)
