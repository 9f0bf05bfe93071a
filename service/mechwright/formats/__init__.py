"""Sheet → text, Markdown, HTML, Discord, Roll20 and Foundry.

A new format is a file with a `Format` in it, and a line in the list below.
"""

from mechwright.formats import markdown, text
from mechwright.formats.format import Format, Option, Options

__all__ = ["FORMATS", "Format", "Option", "Options"]

FORMATS: dict[str, Format] = {
    each.name: each
    for each in (
        text.TEXT,
        markdown.MARKDOWN,
    )
}
