"""Jinja, set up so that a user's text stays text."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mechwright.core.names import one_line
from mechwright.core.numbers import show


def templates_in(folder: Path) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {"show": show, "line": one_line}
    return templates
