"""One operation on the text of a JSON or YAML document.

Nothing here checks its own work. `patching.py` reads the result back.
"""

import re
from collections.abc import Iterator
from typing import Any

from mechwright.editing.spelling import spelled
from mechwright.reading.layout import Node
from mechwright.reading.text import LINE_BREAK

_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
# The first line of a block scalar, which may end in a comment.
_BLOCK_HEADER = re.compile(r"[|>][^\r\n]*")
_INDENT = re.compile(r"[ \t]*")
# What may follow a member of a bracketed collection that has its line to itself.
_REST_OF_LINE = re.compile(r"[ \t]*(,?)[ \t]*(#.*)?")


class Splicer:
    """Each of `replace`, `insert` and `remove` gives the text as it is after that one change."""

    def __init__(self, text: str, root: Node, *, is_yaml: bool) -> None:
        self._text = text
        self._root = root
        self._is_yaml = is_yaml
        first_break = LINE_BREAK.search(text)
        self._newline = first_break[0] if first_break else "\n"

    def comments(self, start: int = 0, end: int | None = None) -> list[str]:
        """The comments between two offsets."""
        pieces, offset = [], start
        for scalar in _scalars(self._root):
            if start <= scalar.start and (end is None or scalar.end <= end):
                header = _BLOCK_HEADER.match(self._text, scalar.start, scalar.end)
                pieces.append(self._text[offset : header.end() if header else scalar.start])
                offset = scalar.end
        pieces.append(self._text[offset:end])
        return [comment for piece in pieces for comment in _COMMENT.findall(piece)]

    def replace(self, node: Node, value: Any) -> str:
        old = self._text[node.start : node.end]
        new = spelled(value, as_yaml=self._is_yaml, replacing=old)
        if node.key and (node.block or not old):
            return self._splice(node.key.end, node.end, f": {new}")
        return self._splice(node.start, node.end, new if old else f" {new}")

    def insert(self, holder: Node, index: int, key: str | None, value: Any) -> str:
        """Put a member at `index` among those written. An item of a list has no `key`."""
        members = list(holder.members.values())
        new = self._member(key, value)
        if not members:
            return self._splice(holder.start + 1, holder.start + 1, new)
        neighbour = members[max(index - 1, 0)]
        start = self._opening(holder, neighbour)
        indent = self._newline + self._indent_to(start)
        if holder.block and key is None:
            dash = self._text[start : neighbour.start]
            dash = dash if dash.strip(" ") == "-" and neighbour.start < neighbour.end else "- "
            if neighbour.block and isinstance(value, dict) and value:
                joint = indent + " " * len(dash)
                new = joint.join(self._member(*each) for each in value.items())
            new = dash + new
        if index == 0:
            gap = indent if self._starts_line(start) else " "
            return self._splice(start, start, new + (indent if holder.block else f",{gap}"))
        line_end = self._line_end(neighbour.end)
        if holder.block:
            return self._splice(line_end, line_end, indent + new)
        rest = _REST_OF_LINE.fullmatch(self._text, neighbour.end, line_end)
        if rest is None or not self._starts_line(start):
            return self._splice(neighbour.end, neighbour.end, f", {new}")
        # The comma goes before the neighbour's comment, and the new member on the line after.
        added = ("" if rest[1] else ",") + rest[0] + indent + new + rest[1]
        return self._text[: neighbour.end] + added + self._text[line_end:]

    def remove(self, holder: Node, index: int) -> str:
        members = list(holder.members.values())
        if len(members) == 1:
            return self.replace(holder, [] if holder.kind == "list" else {})
        node = members[index]
        start, line_end = self._opening(holder, node), self._line_end(node.end)
        rest = _REST_OF_LINE.fullmatch(self._text, node.end, line_end)
        is_last = node is members[-1]
        if rest is None or not self._starts_line(start) or self._line_start(start) == 0:
            if is_last:
                return self._splice(members[index - 1].end, node.end, "")
            return self._splice(start, self._opening(holder, members[index + 1]), "")
        # Its lines go, with the break before them. Their comments stay.
        gone_from = len(self._text[: self._line_start(start)].removesuffix("\n").removesuffix("\r"))
        indent = self._newline + self._indent_to(start)
        kept = "".join(indent + comment for comment in self.comments(start, line_end))
        before = self._text[:gone_from]
        if is_last and not holder.block and not rest[1]:
            previous = members[index - 1].end
            before = before[:previous] + before[previous:].replace(",", "", 1)
        return before + kept + self._text[line_end:]

    def _splice(self, start: int, end: int, new: str) -> str:
        """Puts `new` in place of a range. Comments in the range move to lines above it."""
        text, line = self._text, self._line_start(start)
        indent = _INDENT.match(text, line)
        margin = indent[0] if indent else ""
        kept = "".join(margin + comment + self._newline for comment in self.comments(start, end))
        return text[:line] + kept + text[line:start] + new + text[end:]

    def _member(self, key: str | None, value: Any) -> str:
        written = spelled(value, as_yaml=self._is_yaml)
        if key is None:
            return written
        # YAML that is written as JSON goes on being so.
        model = next((each.key for each in self._root.members.values()), None)
        like = self._text[model.start : model.end] if model else ""
        return f"{spelled(key, as_yaml=self._is_yaml, replacing=like)}: {written}"

    def _opening(self, holder: Node, member: Node) -> int:
        """Where a member starts, with its key or its dash."""
        if not (holder.block and holder.kind == "list"):
            return member.opening
        ends = [each.end for each in holder.members.values() if each.start < member.start]
        after = ends[-1] if ends else holder.start
        gap = _COMMENT.sub(lambda found: " " * len(found[0]), self._text[after : member.start])
        return after + gap.find("-")

    def _line_start(self, offset: int) -> int:
        return max(self._text.rfind("\n", 0, offset), self._text.rfind("\r", 0, offset)) + 1

    def _line_end(self, offset: int) -> int:
        found = LINE_BREAK.search(self._text, offset)
        return found.start() if found else len(self._text)

    def _starts_line(self, offset: int) -> bool:
        return not self._text[self._line_start(offset) : offset].strip()

    def _indent_to(self, offset: int) -> str:
        return re.sub(r"\S", " ", self._text[self._line_start(offset) : offset])


def _scalars(node: Node) -> Iterator[Node]:
    if node.key:
        yield node.key
    if node.kind == "scalar":
        yield node
    for member in node.members.values():
        yield from _scalars(member)
