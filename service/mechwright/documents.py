"""Reading one design in any of the file types that we take."""

import re
from collections.abc import Callable
from typing import NamedTuple

from mechwright.core import limits
from mechwright.core.evaluation.document import Document
from mechwright.core.problems import too_large
from mechwright.pipeline import Settings
from mechwright.reading.json_text import parse_json
from mechwright.reading.layout import Node, json_layout
from mechwright.systems import system_by_id


class FileType(NamedTuple):
    name: str
    media_types: tuple[str, ...]
    suffixes: tuple[str, ...]
    most_bytes: int
    parse: Callable[[bytes, Settings], Document]
    # Finds where each value is written. A type that is converted on reading has lines instead.
    layout: Callable[[str], Node] | None = None

    @property
    def subject(self) -> str:
        return f"The design, as {self.name},"

    def read(self, raw: bytes, settings: Settings) -> Document:
        if len(raw) > self.most_bytes:
            raise too_large(self.subject, self.most_bytes)
        return self.parse(raw, settings)


def _json(raw: bytes, settings: Settings) -> Document:
    return Document(parse_json(raw))


def _yaml(raw: bytes, settings: Settings) -> Document:
    # Imported here so that the command line starts quickly for the other types.
    from mechwright.reading.yaml_text import parse_yaml

    return Document(parse_yaml(raw))


def _yaml_layout(text: str) -> Node:
    from mechwright.reading.yaml_layout import yaml_layout

    return yaml_layout(text)


def _mtf(raw: bytes, settings: Settings) -> Document:
    return system_by_id("lamtech").files["mtf"](raw, settings.catalog_for("lamtech"))


def _statblock(raw: bytes, settings: Settings) -> Document:
    return system_by_id("lorica").files["statblock"](raw, settings.catalog_for("lorica"))


JSON = FileType("JSON", ("application/json",), (".json",), limits.DESIGN_BYTES, _json, json_layout)
YAML = FileType(
    "YAML",
    ("application/yaml", "application/x-yaml", "text/yaml", "text/x-yaml"),
    (".yaml", ".yml"),
    limits.YAML_BYTES,
    _yaml,
    _yaml_layout,
)
MTF = FileType("MTF", ("text/x-mtf",), (".mtf",), limits.MTF_BYTES, _mtf)
STATBLOCK = FileType(
    "statblock", ("text/x-lorica",), (".lorica",), limits.STATBLOCK_BYTES, _statblock
)
FILE_TYPES = (JSON, YAML, MTF, STATBLOCK)

_MTF_LINE = re.compile(r"^[ \t]*(config|myomer|walk mp)[ \t]*:", re.IGNORECASE | re.MULTILINE)
# Its name is on its first line, or alone above it. In YAML, such words could only be a comment's
# or a value's.
_STATBLOCK_START = re.compile(
    r"\s*+(?:name ?:)?[^\n:#{]{0,250}?\s{0,9}\bSP:?\s?\d+\s?;\s{0,9}AC\b", re.IGNORECASE
)


def is_statblock(text: str) -> bool:
    return bool(_STATBLOCK_START.match(text)) and not re.search(r"^system ?:", text, re.MULTILINE)


def type_by_content(text: str) -> FileType:
    """For a design that comes with no file name or media type."""
    if text.lstrip().startswith(("{", "[", "//", "/*")):
        return JSON
    if is_statblock(text):
        return STATBLOCK
    return MTF if _MTF_LINE.search(text) else YAML
