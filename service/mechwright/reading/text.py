"""Bytes → text, and text → lines, for every reader."""

import json
import re
from bisect import bisect_right

from mechwright.core.problems import UNREADABLE, Flaw, Problem

# As editors count lines. `str.splitlines` and YAML's parser also break at U+2028 and the like.
LINE_BREAK = re.compile(r"\r\n?|\n")
ODD_SPACES = "\xa0\u2000-\u200b\u202f\u3000"
_ODD_SPACE = re.compile(f"[{ODD_SPACES}]")


def as_text(raw: bytes, errors: str = "replace") -> str:
    # A file that was converted from another encoding may have a second byte-order mark.
    return raw.decode(json.detect_encoding(raw), errors).lstrip("\ufeff")


def decode(raw: bytes, *, lossy: bool = False) -> str:
    """Reads UTF-8, UTF-16 and UTF-32, with a byte-order mark or without.

    With `lossy`, a bad byte becomes U+FFFD.
    """
    try:
        text = as_text(raw, "replace" if lossy else "strict")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(json.detect_encoding(raw), "replace")
        detail = "This is not UTF-8 or UTF-16 text. Save the file as UTF-8."
        raise unreadable("bad-encoding", detail, before, len(before)) from None
    if not text.strip():
        raise unreadable("empty", "There is nothing to read: the text is empty.", "", 0)
    return text


class Lines:
    """The lines of a text. Lines and columns count from 1."""

    def __init__(self, text: str) -> None:
        self._texts = LINE_BREAK.split(text)
        self.starts = [0, *(found.end() for found in LINE_BREAK.finditer(text))]

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self.starts, offset)
        return line, offset - self.starts[line - 1] + 1

    def text_of(self, line: int) -> str:
        return self._texts[line - 1]


def unreadable(code: str, detail: str, text: str, offset: int, pointer: str = "") -> Problem:
    """A problem at a character of `text`."""
    line, column = position(text, offset)
    return Problem(UNREADABLE, Flaw(code, detail, pointer, line, column))


def pasting_slip(text: str, offset: int) -> Problem | None:
    """The cause of a syntax error at `offset`, if copying from a chat or a page left it."""
    if text[offset:].startswith("```"):
        return unreadable("syntax", "This is a Markdown fence. Remove the ``` lines.", text, offset)
    if space := _ODD_SPACE.match(text, offset):
        detail = f"This is no ordinary space, but U+{ord(space[0]):04X}. Type a space in its place."
        return unreadable("syntax", detail, text, offset)
    return None


def position(text: str, offset: int) -> tuple[int, int]:
    """The line and column of one character, without the cost of listing a long text's lines."""
    before = text[:offset].replace("\r\n", "\n").replace("\r", "\n")
    return before.count("\n") + 1, len(before) - before.rfind("\n")
