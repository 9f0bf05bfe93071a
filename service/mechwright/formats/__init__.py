"""Sheet → text, Markdown, HTML, Discord, Roll20 and Foundry.

A new format is a file with a `Format` in it, and a line in the list below.
"""

from mechwright.formats import (
    discord,
    foundry_actor,
    foundry_journal,
    html,
    markdown,
    mtf,
    roll20,
    sheet_json,
    text,
)
from mechwright.formats.format import Format, Option, Options

__all__ = ["ALL_FORMATS", "FORMATS", "Format", "Option", "Options"]

# Those that every design can be written in.
FORMATS: dict[str, Format] = {
    each.name: each
    for each in (
        text.TEXT,
        markdown.MARKDOWN,
        html.HTML,
        sheet_json.SHEET,
        discord.DISCORD,
        roll20.ROLL20,
        foundry_journal.FOUNDRY_JOURNAL,
        foundry_actor.FOUNDRY_ACTOR,
    )
}
ALL_FORMATS = FORMATS | {mtf.MTF.name: mtf.MTF}
