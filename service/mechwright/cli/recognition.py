"""Tells a design, however faulty, from the other JSON and YAML files of a repository."""

import re
from collections.abc import Iterable, Set
from functools import cache
from typing import Any

from mechwright.cli.sources import Source
from mechwright.core.evaluation.envelope import ENVELOPE_KEYS, Waiver
from mechwright.core.inputs.shapes import AnyField, Items, Keyed, Nested, OneOf, Shape
from mechwright.core.names import fold, is_slip_for
from mechwright.core.problems import TOO_LARGE, UNREADABLE, Problem
from mechwright.documents import JSON
from mechwright.systems import SYSTEM_IDS, system_by_id

_SYSTEMS = tuple(map(fold, SYSTEM_IDS))
# Our reports and sheets name a system too. So do catalogs and their diffs, which have no `name`.
_RESULTS = ({"service_version", "valid"}, {"figures", "valid"}, {"rows", "totals"})
_CATALOG_FILES = ({"version", "entries"}, {"version", "tables"}, {"version", "extends"})
_CATALOGS = (*_CATALOG_FILES, {"added", "removed", "changed"})
# Designs have these, but so do too many other files for them to tell either way.
_ANYONES_KEYS = frozenset({"$schema", "id", "name", "notes", "type"})
_KEY = re.compile(r"""(?<![\w$-])([\w$-]{1,60})["'”’]?[ \t]*:""")
_SYSTEM_NAMED = re.compile(r"\bsystem\W{1,20}([\w -]{1,30})", re.IGNORECASE)


def is_design(source: Source) -> bool:
    """Whether a file was meant as a design. A broken one was, unless plainly something else."""
    if source.file_type.layout is None:
        return True
    problem = source.content if isinstance(source.content, Problem) else None
    data = None if problem else source.document().data
    if isinstance(data, list):
        return _holds_a_design(data)
    if isinstance(data, dict):
        # Whoever writes `mech: {…}` or `designs: […]` would take silence for a pass.
        return _is_design_object(data) or (len(data) == 1 and _holds_a_design(*data.values()))
    text = source.text
    keys = set(_KEY.findall(text)) - _ANYONES_KEYS
    # A catalog or a report may be too large to read as a design, but it is JSON, and not broken.
    may_be_ours = source.file_type is JSON and not (problem and problem.status == UNREADABLE)
    if may_be_ours and _has_any(keys, _RESULTS + _CATALOGS):
        return False
    if any(fold(name).startswith(_SYSTEMS) for name in _SYSTEM_NAMED.findall(text)):
        return True
    return problem is not None and (not keys or _mostly_design_keys(keys))


def is_catalog(source: Source) -> bool:
    if source.file_type is not JSON:
        return False
    if isinstance(source.content, Problem):
        # A catalog may be too large to read as a design.
        too_large = source.content.status == TOO_LARGE
        return too_large and _has_any(set(_KEY.findall(source.text)), _CATALOG_FILES)
    data = source.content.data
    return isinstance(data, dict) and "name" not in data and _has_any(data.keys(), _CATALOG_FILES)


def _is_design_object(data: dict[str, Any]) -> bool:
    if _has_any(data.keys(), _RESULTS if "name" in data else _RESULTS + _CATALOGS):
        return False
    if _names_a_system(data):
        return True
    # Its `system` may be missing or unknown. In a Foundry actor it is an object.
    system, keys = data.get("system"), data.keys() - _ANYONES_KEYS
    enough = isinstance(system, str) or (system is None and len(keys) > 1)
    return enough and _mostly_design_keys(keys)


def _holds_a_design(inner: Any) -> bool:
    return any(
        isinstance(each, dict) and _names_a_system(each) and _is_design_object(each)
        for each in (inner if isinstance(inner, list) else [inner])
    )


def _names_a_system(data: dict[str, Any]) -> bool:
    return data.get("system") in SYSTEM_IDS or any(
        isinstance(value, str)
        and is_slip_for(key, "system")
        and any(is_slip_for(value, system) for system in SYSTEM_IDS)
        for key, value in data.items()
    )


def _has_any(keys: Set[str], marks: Iterable[set[str]]) -> bool:
    return any(each <= keys for each in marks)


def _mostly_design_keys(keys: Iterable[str]) -> bool:
    known = [fold(key) in _design_keys() for key in keys]
    return 2 * sum(known) > len(known)


@cache
def _design_keys() -> frozenset[str]:
    """Every key that a design of any system may have, at any depth."""
    shapes: set[type[Shape]] = set()
    waiting: list[AnyField | type[Shape]] = [system_by_id(id_).design for id_ in SYSTEM_IDS]
    waiting.append(Waiver)
    while waiting:
        match item := waiting.pop():
            case Items() | Keyed():
                waiting.append(item.inner)
            case Nested():
                waiting.append(item.shape)
            case OneOf():
                waiting += item.variants.values()
            case type() if item not in shapes:
                shapes.add(item)
                waiting += item.declared.values()
    keys = (each.data_key or name for shape in shapes for name, each in shape.declared.items())
    return frozenset(map(fold, (*keys, *ENVELOPE_KEYS)))
