"""From a pointer or a line number to the characters that a report marks."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from mechwright.reading.layout import Node
from mechwright.reading.text import Lines

_ABOUT_A_KEY = ("unknown-key", "duplicate-key")


class Span(NamedTuple):
    """Characters of one line, counted from 1. `end_column` is the one after the last.

    It never runs over several lines, because GitHub shows an alert in a pull request only if
    every line of it was changed.
    """

    line: int
    column: int
    end_column: int
    # The whole line, without its ending.
    text: str


class Positions:
    def __init__(self, text: str, layout: Callable[[str], Node] | None = None) -> None:
        """With no `layout`, as for a text that does not parse, every pointer leads to line 1."""
        self._text = text
        self._lines = Lines(text)
        self._layout = layout

    @cached_property
    def _root(self) -> Node | None:
        return self._layout(self._text) if self._layout else None

    def of(self, code: str, pointer: str, line: int | None, column: int | None = None) -> Span:
        """Where a finding or an error is."""
        if line is not None:
            return self.of_line(line, column)
        return self.of_pointer(pointer, key=code in _ABOUT_A_KEY)

    def of_line(self, line: int, column: int | None = None) -> Span:
        """One character, or else all that is written on the line."""
        line = min(line, len(self._lines.starts))
        text = self._lines.text_of(line)
        if column is not None:
            return Span(line, column, column + 1, text)
        column = len(text) - len(text.lstrip()) + 1
        return Span(line, column, max(len(text.rstrip()), column) + 1, text)

    def of_pointer(self, pointer: str, *, key: bool = False) -> Span:
        """The value, or its key if that is asked for or the value is not all on one line."""
        if self._root is None:
            return self.of_line(1)
        node = self._root.nearest(pointer)
        if node is self._root:
            # The name stands for the whole design, better than an opening bracket does.
            node = node.members.get("name", node)
        line, column = self._lines.position(node.start)
        is_whole = node.start < node.end and self._lines.position(node.end)[0] == line
        if node.key and (key or node.block or not is_whole):
            node = node.key
            line, column = self._lines.position(node.start)
        text = self._lines.text_of(line)
        end_column = min(column + node.end - node.start, len(text) + 1)
        return Span(line, column, max(end_column, column + 1), text)
