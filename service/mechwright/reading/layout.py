"""Where each value of a document is written in its text.

Reading a design does not need this. It is worked out afterwards, for a text that is known to
parse, to place a finding or to edit the file.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Literal

from mechwright.core.pointers import keys_of


@dataclass(slots=True)
class Node:
    """A value, from the offset of its first character to the one after its last."""

    kind: Literal["scalar", "alias", "object", "list"]
    start: int
    end: int
    # The key that it stands under, in an object.
    key: "Node | None" = None
    # What is written in it, in order, by key or by index as text.
    members: dict[str, "Node"] = field(default_factory=dict)
    # YAML only: whether it is laid out by indenting, and what it takes in by alias or by merge.
    block: bool = False
    borrowed: list["Node"] = field(default_factory=list)

    @property
    def opening(self) -> int:
        """Where it starts, with its key."""
        return (self.key or self).start

    def member(self, key: str) -> "Node | None":
        # Merges may name the same mappings over and over, so each is looked in only once.
        waiting, seen = [self], set()
        while waiting:
            node = waiting.pop()
            if key in node.members:
                return node.members[key]
            if id(node) not in seen:
                seen.add(id(node))
                waiting += reversed(node.borrowed)
        return None

    def nearest(self, pointer: str) -> "Node":
        """The value at `pointer` or, if that is not written, what would hold it."""
        node = self
        for key in keys_of(pointer):
            inner = node.member(key)
            if inner is None:
                break
            node = inner
        return node


_JSON_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[\[\]{}]|[^\s,:\[\]{}"]+')


def json_layout(text: str) -> Node:
    top = Node("list", 0, len(text))
    holders = [top]
    key: Node | None = None
    for token in _JSON_TOKEN.finditer(text):
        start, end = token.span()
        first, holder = text[start], holders[-1]
        if first in "]}":
            holders.pop().end = end
        elif holder.kind == "object" and key is None:
            key = Node("scalar", start, end)
        else:
            node = Node("scalar", start, end, key)
            name = _json_key(text[key.start : key.end]) if key else str(len(holder.members))
            holder.members[name] = node
            key = None
            if first in "[{":
                node.kind = "list" if first == "[" else "object"
                holders.append(node)
    return top.members["0"]


def _json_key(written: str) -> str:
    return str(json.loads(written)) if "\\" in written else written[1:-1]
