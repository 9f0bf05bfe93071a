"""Turns a worksheet's steps into an explanation for every stat."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mechwright.core.dice import Dice
from mechwright.core.entries import Entry
from mechwright.core.numbers import Fraction, decimal_text
from mechwright.core.pointers import Path, follow, leaves
from mechwright.core.worksheet import OTHERS, Formula, Step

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
