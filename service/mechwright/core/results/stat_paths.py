"""Reading a model by stat path, such as `armor_class.ascending`. It works out no more."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import chain
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from mechwright.core.numbers import Exact
from mechwright.core.pointers import follow
from mechwright.core.results.model import Model, Stat, Worked, as_json


def declaration(owner: Model, key: str) -> Stat:
    declared = owner.declares.members[key]
    assert isinstance(declared, Stat)
    return declared


def member(value: Any, key: str) -> Any:
    """What a model, map or list has at `key`. Raises LookupError if the report has nothing."""
    if not isinstance(value, Model):
        return follow(value, [key])
    owner = value.stat_owners[key]
    found = getattr(owner, key)
    if found is None and declaration(owner, key).optional:
        raise KeyError(key)
    return found


def keys_in(value: Any) -> list[str]:
    if isinstance(value, Model):
        return [key for key in value.stat_owners if has(value, key)]
    if isinstance(value, list | tuple):
        return [str(index) for index in range(len(value))]
    return list(value) if isinstance(value, dict) else []


def has(model: Model, key: str) -> bool:
    owner = model.stat_owners.get(key)
    return owner is not None and not (
        declaration(owner, key).optional and getattr(owner, key) is None
    )


def stat_at(model: Model, path: str) -> Any:
    """The exact value that the report has at `path`. Raises LookupError if it has none."""
    return as_json(reduce(member, path.split("."), model))


def single_at(model: Model, path: str) -> Any:
    """As `stat_at`, but a group or a list comes empty, so that nothing in it is worked out."""
    value = reduce(member, path.split("."), model)
    if isinstance(value, list | tuple):
        return []
    return {} if isinstance(value, Model | dict) else value


def number_at(model: Model, path: str | None) -> Exact | None:
    """The stat at `path`, if there is one and it is a number."""
    try:
        value = single_at(model, path or "")
    except LookupError:
        return None
    return value if isinstance(value, Exact) else None


def select(value: Any, paths: Sequence[Sequence[str]]) -> Any:
    """`value` as the report has it, with only what `paths` lead to. A list stays whole."""
    if not all(paths) or not isinstance(value, Model | dict):
        return as_json(value)
    rests: dict[str, list[Sequence[str]]] = {}
    for first, *rest in paths:
        rests.setdefault(first, []).append(rest)
    keys = value.stat_owners if isinstance(value, Model) else value
    return {
        key: select(member(value, key), rests[key])
        for key in keys
        if key in rests and (isinstance(value, dict) or has(value, key))
    }


def options_of(annotation: Any) -> tuple[Any, ...]:
    """The members of a union, or else the type itself."""
    return get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)


def typed_stats(model: type[Model]) -> Iterator[tuple[str, Stat, Any, bool]]:
    """Each stat of a class: its key, declaration and type, and whether every report has it."""
    for key, declared in model.declares.members.items():
        hint = get_type_hints(declared.work)["return"] if declared.work else _hint(model, key)
        if isinstance(declared, Stat):
            hint = get_args(hint)[0] if get_origin(hint) is Worked else hint
            yield key, declared, hint, not declared.optional
            continue
        # Of a topic that may be one of several, or None, only what all of them have is sure.
        topics = [[] if each is type(None) else [*typed_stats(each)] for each in options_of(hint)]
        sure = [{key for key, *_, always in stats if always} for stats in topics]
        for key, stat, hint, _ in chain(*topics):
            yield key, stat, hint, all(key in keys for keys in sure)


def _hint(model: type[Model], key: str) -> Any:
    return get_type_hints(model)[key]


def keys_after(annotation: Any, path: Sequence[str]) -> tuple[int, set[str]]:
    """How many keys of `path` a value of this type can have, and the keys that may come next."""
    types, known = [annotation], set[str]()
    for depth, key in enumerate(path):
        known = set()
        types = [inner for each in types for inner in _types_at(each, key, known)]
        if not types:
            return depth, known
    return len(path), known


def _types_at(annotation: Any, key: str, known: set[str]) -> Iterable[Any]:
    for option in options_of(annotation):
        kind: Any = get_origin(option) or option
        if hasattr(kind, "declares"):
            hints = _hints_of(kind)
            known.update(hints)
            if key in hints:
                yield hints[key]
        elif kind is dict:
            yield get_args(option)[1]
        elif kind in (list, tuple) and key.isdigit():
            yield get_args(option)[0]


@cache
def _hints_of(model: type[Model]) -> dict[str, Any]:
    return {key: hint for key, _, hint, _ in typed_stats(model)}
