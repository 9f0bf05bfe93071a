"""Naming a design: as a document, the text of a file, a share code or link, or a library id."""

import re
from typing import Any, NamedTuple

from mechwright.core import limits
from mechwright.core.evaluation.document import Document, vet
from mechwright.core.evaluation.report import Report
from mechwright.core.inputs.scalars import text
from mechwright.core.inputs.shapes import load
from mechwright.core.problems import Problem
from mechwright.documents import FILE_TYPES, JSON
from mechwright.library import LibraryDesign
from mechwright.pipeline import Settings, evaluate_document
from mechwright.sharing import open_shared

# A code, alone or in a link. A damaged one matches too, so that it is told as damaged.
_CODE = re.compile(r"(?:\S*?(?:/shared/|[#&]share=))?(mw[0-9][\w-]*+)", re.ASCII)
_BY_NAME = {each.name: each for each in FILE_TYPES}
# The key under which a JSON body holds the text of such a file.
TEXT_KEYS = {each.name.lower(): each for each in FILE_TYPES if each is not JSON}
_TEXT = text()


class Opened(NamedTuple):
    """A document, and the settings that it is to be evaluated with."""

    document: Document
    settings: Settings


def evaluate_named(value: Any, settings: Settings, at: str = "") -> Report:
    """The report on the design that `value` names. `at` is the value's place in a larger body."""
    try:
        return evaluate_document(*open_named(value, settings))
    except Problem as problem:
        raise problem.under(at) from None


def open_named(value: Any, settings: Settings) -> Opened:
    """The design that `value` names. A link is never fetched."""
    if isinstance(value, str):
        name = value.strip()
        vet(name, limits.YAML_BYTES, "The design's id, code or link")
        if not settings.library.find(name) and (code := code_in(name)):
            return Opened(open_shared(code, settings), settings)
        return open_from_library(settings.library.get(name), settings)
    if isinstance(value, dict) and len(value) == 1 and (key := next(iter(value))) in TEXT_KEYS:
        file_type = TEXT_KEYS[key]
        vet(value, limits.BATCH_BYTES, file_type.subject)
        raw = load(_TEXT, value[key], f"/{key}").encode()
        return Opened(file_type.read(raw, settings), settings)
    return Opened(Document(value), settings)


def open_from_library(design: LibraryDesign, settings: Settings) -> Opened:
    settings = settings.under(design.leagues)
    return Opened(_BY_NAME[design.file_type].read(design.raw, settings), settings)


def code_in(text: str) -> str | None:
    """The share code that `text` starts with, or that it holds if it is a link."""
    found = _CODE.match(text)
    return found[1] if found else None
