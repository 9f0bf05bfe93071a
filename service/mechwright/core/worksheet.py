"""The worksheet on which a system writes its stats, each with how it was worked out.

    move = work.put("move", min(cap, excess // tons),
                    "min({rules.max_move}, floor({excess_energy} ÷ {tons}))", SOURCE, rules=rules)

A `{placeholder}` names an input given with the call, an attribute of one, or a stat: the nearest
of that path, looking outward from the stat being written. `{parts.*.tons}` and an input that is a
list stand for their items, added. Catalog entries among the inputs are listed as read.
No text is built here; `explanations.py` does that when someone asks.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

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
