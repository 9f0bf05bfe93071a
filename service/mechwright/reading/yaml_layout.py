"""Where each value of a YAML document is written."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from mechwright.reading.layout import Node
from mechwright.reading.yaml_text import MERGE, events_in

# A value's anchor and tag, with any comments after them, which an edit must leave alone.
_PROPERTIES = re.compile(r"(?:[&!][^\s,\[\]{}]*\s*|#[^\r\n]*\s*)*")


def yaml_layout(text: str) -> Node:
    events = events_in(text)
    reader = _Reader(text, events)
    starts = (event for event in events if isinstance(event, yaml.DocumentStartEvent))
    documents = [reader.node(next(events)) for _ in starts]
    # The others are empty, or the text would not have been read.
    return max(documents, key=lambda node: (node.kind != "scalar", node.end - node.start))


class _Reader:
    def __init__(self, text: str, events: Iterator[Any]) -> None:
        self._text = text
        self._events = events
        self._anchors: dict[str, Node] = {}

    def node(self, event: Any) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            return Node("alias", start, end, borrowed=[self._anchors[str(event.anchor)]])
        if (event.anchor or event.tag) and (found := _PROPERTIES.match(self._text, start, end)):
            start = found.end()
        if isinstance(event, yaml.ScalarEvent):
            # A block scalar runs on over the blank lines after it.
            node = Node("scalar", start, start + len(self._text[start:end].rstrip()))
        else:
            node = self._collection(event, start)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _collection(self, opening: Any, start: int) -> Node:
        is_list = isinstance(opening, yaml.SequenceStartEvent)
        node = Node("list" if is_list else "object", start, start, block=not opening.flow_style)
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            member = self.node(event)
            if is_list:
                name = str(len(node.members))
            else:
                key, member = member, self.node(next(self._events))
                member.key = key
                name = getattr(event, "value", self._text[key.start : key.end])
            if name == MERGE:
                node.borrowed += member.members.values() if member.kind == "list" else [member]
            node.members[name] = member
            node.end = member.end
        if not node.block:
            node.end = event.end_mark.index  # type: ignore[union-attr]
        return node
