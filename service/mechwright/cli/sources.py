"""A design's file, or standard input, as the commands read it."""

import os
import sys
from dataclasses import dataclass, field
from pathlib import Path

from mechwright.core.evaluation.document import Document
from mechwright.core.evaluation.report import Report
from mechwright.core.problems import UNREADABLE, Flaw, Problem
from mechwright.documents import FILE_TYPES, JSON, FileType, type_by_content
from mechwright.pipeline import Settings, evaluate_document
from mechwright.reading.positions import Positions
from mechwright.reading.text import as_text

STDIN = "-"
BY_SUFFIX = {suffix: each for each in FILE_TYPES for suffix in each.suffixes}
BY_NAME = {each.name.lower(): each for each in FILE_TYPES}

# One byte more than any type allows is enough to refuse a file, however large it is.
_MOST_READ = max(each.most_bytes for each in FILE_TYPES) + 1


@dataclass(frozen=True, slots=True)
class Source:
    path: str
    file_type: FileType
    raw: bytes = field(repr=False)
    # What was read from it, or why nothing could be.
    content: Document | Problem
    # What it is to be evaluated with, its leagues included.
    settings: Settings

    @property
    def text(self) -> str:
        return as_text(self.raw)

    def document(self) -> Document:
        if isinstance(self.content, Problem):
            raise self.content
        return self.content

    def report(self) -> Report:
        return evaluate_document(self.document(), self.settings)

    def positions(self) -> Positions:
        parsed = isinstance(self.content, Document)
        return Positions(self.text, self.file_type.layout if parsed else None)


def read_source(path: str, settings: Settings, file_type: FileType | None = None) -> Source:
    """Reads `path` as `file_type`, or else as its suffix or its first lines suggest."""
    file_type = file_type or type_of(path)
    try:
        raw = _bytes_of(path)
    except OSError as error:
        flaw = Flaw("unreadable", f"The file cannot be read: {error.strerror}.")
        return Source(path, file_type or JSON, b"", Problem(UNREADABLE, flaw), settings)
    return source_of(path, raw, settings, file_type or type_by_content(as_text(raw)))


def source_of(path: str, raw: bytes, settings: Settings, file_type: FileType) -> Source:
    try:
        return Source(path, file_type, raw, file_type.read(raw, settings), settings)
    except Problem as problem:
        return Source(path, file_type, raw, problem, settings)


def type_of(path: str) -> FileType | None:
    return BY_SUFFIX.get(path[path.rfind(".") :].lower())


def shown_path(path: str) -> str:
    """A path as reports give it: with forward slashes, and as text even if its bytes are not."""
    if path == STDIN:
        return "<stdin>"
    return os.fsencode(path).decode(errors="replace").replace(os.sep, "/")


def _bytes_of(path: str) -> bytes:
    if path == STDIN:
        return sys.stdin.buffer.read(_MOST_READ) if sys.stdin else b""
    with Path(path).open("rb") as file:
        return file.read(_MOST_READ)
