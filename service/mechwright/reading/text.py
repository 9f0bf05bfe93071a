"""Bytes → text, for every reader."""

import json

from mechwright.core.problems import UNREADABLE, Flaw, Problem


def decode(raw: bytes) -> str:
    """Reads UTF-8, UTF-16 and UTF-32, with a byte-order mark or without."""
    encoding = json.detect_encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        detail = "This is not UTF-8 or UTF-16 text. Save the file as UTF-8."
        raise unreadable("bad-encoding", detail, before, len(before)) from None
    if not text.strip():
        raise unreadable("empty", "There is nothing to read: the text is empty.", "", 0)
    return text


def unreadable(code: str, detail: str, text: str, offset: int) -> Problem:
    """A problem at a character of `text`. Lines and columns count from 1."""
    line = text.count("\n", 0, offset) + 1
    column = offset - text.rfind("\n", 0, offset)
    return Problem(UNREADABLE, Flaw(code, detail, line=line, column=column))
