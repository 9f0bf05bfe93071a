"""YAML → document.

Every scalar but null stays text, and the schema reads it as what its field holds. So a mech may
be named `No` or `007`, and `0.1` is exact. Building from the parser's events lets depth, tags
and repeated keys be refused at their place; an alias shares its value, and `vet` measures the rest.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from mechwright.core import limits
from mechwright.core.evaluation.document import repeated_key, too_deep
from mechwright.core.names import quoted
from mechwright.core.pointers import child
from mechwright.core.problems import Problem, too_large
from mechwright.reading.text import ODD_SPACES, decode, pasting_slip, position, unreadable

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_PLAIN_TAGS = frozenset(
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")
)
MERGE = "<<"
# Where YAML needs a real space: in the indent, and after a dash or a key.
_MISPLACED_SPACE = re.compile(rf"^ *(?:- *)?(?:[\w$]+:)?(?=[{ODD_SPACES}])", re.MULTILINE)


def events_in(text: str) -> Iterator[Any]:
    # PyYAML has its faster parser only where it was built with libyaml.
    events: Iterator[Any] = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return events


def parse_yaml(raw: bytes) -> Any:
    text = decode(raw)
    try:
        return _Builder(text).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_problem(error, text) from None
    except yaml.reader.ReaderError as error:
        offset = text.index(chr(error.character))
        raise unreadable("syntax", "YAML allows no control character.", text, offset) from None
    except (ValueError, OverflowError):  # only from the parser that is written in Python
        detail = "This is not valid YAML: an escape names no character."
        raise unreadable("syntax", detail, text, max(0, text.find("\\U"))) from None


def _syntax_problem(error: yaml.MarkedYAMLError, text: str) -> Problem:
    mark: Any = error.problem_mark
    context: Any = error.context_mark
    offset = mark.index
    if "\t" in text[offset - mark.column : offset + 1]:
        return unreadable("syntax", "YAML allows no tab for indenting. Use spaces.", text, offset)
    # YAML takes such a space for text, and may stumble only on a later line.
    misplaced = _MISPLACED_SPACE.search(text, 0, offset + 1)
    if slip := pasting_slip(text, misplaced.end() if misplaced else offset):
        return slip
    cause = " ".join(filter(None, (error.problem, error.context)))
    # The parser gives up where it runs out of text or of line, which is after the slip itself.
    if context and (not text[offset:].strip() or "simple key" in cause):
        offset = context.index
    hint = ' Quote text that holds ": ".' if "mapping values" in cause else ""
    return unreadable("syntax", f"This is not valid YAML: {cause}.{hint}", text, offset)


class _Builder:
    def __init__(self, text: str) -> None:
        self._text = text
        self._events = events_in(text)
        self._anchors: dict[str, Any] = {}
        self._merged_keys = 0

    def _position(self, mark: Any) -> dict[str, int]:
        line, column = position(self._text, mark.index)
        return {"line": line, "column": column}

    def _refused(self, code: str, detail: str, mark: Any, pointer: str = "") -> Problem:
        return unreadable(code, detail, self._text, mark.index, pointer)

    def document(self) -> Any:
        documents: list[Any] = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                data = self._value(next(self._events), "", 0)
                if data is not None and documents:
                    detail = "A second YAML document starts here. Keep one design to a file."
                    raise self._refused("syntax", detail, event.start_mark)
                documents += [] if data is None else [data]
        if not documents:
            raise unreadable("empty", "There is nothing to read: the YAML holds no data.", "", 0)
        return documents[0]

    def _value(self, event: Any, at: str, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                detail = f"No finished anchor is named {quoted(str(event.anchor))}."
                raise self._refused("syntax", detail, event.start_mark, at)
            return self._anchors[str(event.anchor)]
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            detail = f"A design has no use for the tag {quoted(event.tag)}. Quote it if it is text."
            raise self._refused("yaml-tag", detail, event.start_mark, at)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if event.implicit[0] and event.value in _NULLS else event.value
        elif depth >= limits.NESTING:
            raise too_deep(pointer=at, **self._position(event.start_mark))
        elif isinstance(event, yaml.SequenceStartEvent):
            members = enumerate(self._members())
            value = [self._value(item, f"{at}/{index}", depth + 1) for index, item in members]
        else:
            value = self._mapping(at, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, at: str, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self._members():
            key = self._value(event, at, depth)
            if not isinstance(key, str):
                raise self._refused("syntax", "A key must be text.", event.start_mark, at)
            if key in own:
                raise repeated_key(key, at, **self._position(event.start_mark))
            # Cut short, or many values under one long key would each hold a copy of it.
            inner = child(at, key[: limits.NAME_CHARACTERS])
            value = self._value(next(self._events), inner, depth)
            if key == MERGE:
                self._merge(value, merged, event.start_mark, at)
            else:
                own[key] = value
        return merged | own

    def _merge(self, value: Any, into: dict[str, Any], mark: Any, at: str) -> None:
        for source in value if isinstance(value, list) else [value]:
            if not isinstance(source, dict):
                raise self._refused("syntax", "<< takes a mapping, or a list of them.", mark, at)
            # A merge copies, unlike an alias, so it is counted here.
            self._merged_keys += 1 + len(source)
            if self._merged_keys > limits.DESIGN_BYTES:
                raise too_large("The design", limits.DESIGN_BYTES)
            for key, item in source.items():
                into.setdefault(key, item)
