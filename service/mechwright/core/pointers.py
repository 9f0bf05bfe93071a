"""JSON Pointers (RFC 6901) and dotted stat paths: two ways to name a place in nested data."""

from collections.abc import Iterable, Iterator
from typing import Any

Path = tuple[str, ...]
_LACKING = object()


def child(pointer: str, key: object) -> str:
    return f"{pointer}/{str(key).replace('~', '~0').replace('/', '~1')}"


def keys_of(pointer: str) -> list[str]:
    return [key.replace("~1", "/").replace("~0", "~") for key in pointer.split("/")[1:]]


def is_within(pointer: str, outer: str) -> bool:
    return pointer == outer or pointer.startswith(outer + "/")


def outwards(pointer: str) -> Iterator[str]:
    """`pointer`, then each pointer that it is within, out to the whole document."""
    yield pointer
    while pointer:
        pointer = pointer.rpartition("/")[0]
        yield pointer


def follow(data: Any, keys: Iterable[str]) -> Any:
    """The value that `keys` lead to. Raises LookupError if there is none."""
    for key in keys:
        if isinstance(data, dict):
            data = data[key]
        elif isinstance(data, list | tuple) and key.isascii() and key.isdigit() and len(key) < 9:
            data = data[int(key)]
        else:
            raise LookupError(key)
    return data


def existing(pointer: str, document: Any) -> str:
    """`pointer`, cut back to the part of it that `document` has: a default has no place."""
    found = ""
    for key in keys_of(pointer):
        try:
            document = follow(document, [key])
        except LookupError:
            break
        found = child(found, key)
    return found


def leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Each single value in `value`, with its path. An empty list or object counts as one."""
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from leaves(item, (*path, key))
    elif isinstance(value, list | tuple) and value:
        for index, item in enumerate(value):
            yield from leaves(item, (*path, str(index)))
    else:
        yield path, value


def differences(before: Any, after: Any) -> Iterator[dict[str, Any]]:
    """Each single value that differs, by dotted path. A side that lacks the value is null."""
    for path, old, new in _unlike(before, after):
        if new is not _LACKING or old is not None:
            yield {"path": ".".join(path), "before": old, "after": None if new is _LACKING else new}
    for path, new, old in _unlike(after, before):
        if old is _LACKING and new is not None:
            yield {"path": ".".join(path), "before": None, "after": new}


def _unlike(value: Any, other: Any, path: Path = ()) -> Iterator[tuple[Path, Any, Any]]:
    """Each single value in `value` with its unequal in `other`. Equal groups are not opened."""
    if value == other:
        return
    ours, theirs = _members(value), _members(other)
    if not ours:
        yield path, value, _LACKING if theirs else other
    for key, item in ours.items():
        yield from _unlike(item, theirs.get(key, _LACKING), (*path, key))


def _members(value: Any) -> dict[str, Any]:
    if isinstance(value, list | tuple):
        return {str(index): item for index, item in enumerate(value)}
    return value if isinstance(value, dict) else {}
