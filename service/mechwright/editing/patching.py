"""Applies a JSON Patch to the bytes of a JSON or YAML file, and proves that it did only that."""

import codecs
import json
from collections.abc import Iterator, Sequence
from typing import Any

import jsonpatch

from mechwright.core.output import json_bytes
from mechwright.core.pointers import child, follow, keys_of
from mechwright.core.problems import Problem
from mechwright.core.results.findings import Operation, removing, replacing, setting
from mechwright.documents import JSON, FileType
from mechwright.editing.splices import Splicer
from mechwright.pipeline import Settings
from mechwright.reading.json_text import parse_json
from mechwright.reading.layout import Node
from mechwright.reading.text import decode

# Longest first: the mark of UTF-32 starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_SHARED = "The value is shared through a YAML anchor. Change it by hand."
_UNUSUAL = "It cannot be changed safely as it is laid out. Change it by hand."


class Declined(Exception):  # noqa: N818 - it is a decision, and no error
    """The file is to be left as it is. The message says why."""


def patched(
    raw: bytes, file_type: FileType, patch: Sequence[Operation], settings: Settings
) -> bytes:
    """`raw` with `patch` applied. An `add` to an object may name the key to go `after`."""
    if file_type.layout is None:
        raise Declined(f"{file_type.name} is not rewritten. `mechwright convert` makes JSON of it.")
    draft = Draft(raw, file_type, settings)
    for operation in patch:
        for step in draft.steps_for(operation):
            draft.take(step)
    return draft.raw


class Draft:
    """A file as it is being changed, with the data that it holds."""

    def __init__(self, raw: bytes, file_type: FileType, settings: Settings) -> None:
        self._file_type, self._settings = file_type, settings
        self.raw, self.data = raw, file_type.read(raw, settings).data

    def steps_for(self, operation: Operation) -> list[Operation]:
        # By way of JSON, an exact number becomes the decimal that a report shows for it.
        return list(_least_steps(self.data, parse_json(json_bytes(operation))))

    def take(self, step: Operation) -> None:
        root, splicer = self._opened(decode(self.raw))
        text = _spliced(splicer, root, step)
        edited = _encoded_like(self.raw, text)
        wanted = jsonpatch.apply_patch(_as_text(self.data), [step], in_place=True)
        try:
            found = self._file_type.read(edited, self._settings).data
        except Problem:
            found = None
        if _as_text(found) != _as_text(wanted):
            raise Declined(_SHARED if _has_alias(root) else _UNUSUAL)
        if sorted(self._opened(text)[1].comments()) != sorted(splicer.comments()):
            raise Declined(_UNUSUAL)
        self.raw, self.data = edited, found

    def _opened(self, text: str) -> tuple[Node, Splicer]:
        assert self._file_type.layout
        root = self._file_type.layout(text)
        return root, Splicer(text, root, is_yaml=self._file_type is not JSON)


def _least_steps(data: Any, operation: Operation) -> Iterator[Operation]:
    """Smaller operations that do what `operation` does, and touch only what changes."""
    pointer, keys = operation["path"], keys_of(operation["path"])
    holder = follow(data, keys[:-1])
    overwrites = operation["op"] == "replace" or (
        operation["op"] == "add" and isinstance(holder, dict) and keys[-1] in holder
    )
    if overwrites:
        yield from _changes(pointer, follow(data, keys), operation["value"])
    else:
        yield operation


def _changes(pointer: str, old: Any, new: Any) -> Iterator[Operation]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key, item in new.items():
            at = child(pointer, key)
            yield from _changes(at, old[key], item) if key in old else [setting(at, item)]
        yield from (removing(child(pointer, key)) for key in old if key not in new)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _changes(child(pointer, index), *pair)
    elif _as_text(old) != _as_text(new):
        yield replacing(pointer, new)


def _spliced(splicer: Splicer, root: Node, operation: Operation) -> str:
    *path, key = keys_of(operation["path"])
    holder = root
    for step in path:
        if step not in holder.members or holder.members[step].kind == "alias":
            raise Declined(_SHARED)
        holder = holder.members[step]
    written = list(holder.members)
    if operation["op"] == "remove":
        if key not in written:
            raise Declined(_SHARED)
        return splicer.remove(holder, written.index(key))
    value = operation["value"]
    if operation["op"] == "replace" and key in written:
        return splicer.replace(holder.members[key], value)
    if holder.kind == "list":
        return splicer.insert(holder, len(written) if key == "-" else int(key), None, value)
    # This is also how a merged key is changed: the mapping's own key overrides it.
    after = operation.get("after")
    index = written.index(after) + 1 if after in written else len(written)
    return splicer.insert(holder, index, key, value)


def _as_text(value: Any) -> Any:
    """A copy that shares nothing, with each scalar as text, which is how YAML is read."""
    if isinstance(value, dict):
        return {key: _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    return value if value is None or isinstance(value, str) else json_bytes(value).decode()


def _has_alias(node: Node) -> bool:
    return node.kind == "alias" or any(map(_has_alias, node.members.values()))


def _encoded_like(raw: bytes, text: str) -> bytes:
    for mark, encoding in _MARKS.items():
        if raw.startswith(mark):
            return mark + text.encode(encoding)
    return text.encode(json.detect_encoding(raw))
