"""Writing to the terminal, to a pipe or to a file, and the error for a command that cannot run."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

import click

from mechwright.core.names import UNPRINTABLE, one_line
from mechwright.core.output import json_bytes
from mechwright.systems import stat_meant

# What a terminal would obey, and the `#` by which a CI runner finds a command anywhere in a line.
_COMMAND = re.compile(rf"(?![\t\n\r])[{UNPRINTABLE}]|(?<=#)#(?=(?:vso)?\[)")
# How each syntax writes any character by its number.
_ESCAPES = {"json": "\\u{:04x}", "xml": "&#{};", "html": "&#{};"}

text_or_json_option = click.option(
    "--format",
    "as_json",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    callback=lambda context, option, given: given == "json",
)


class CannotRun(click.ClickException):
    """The fault is in how the command was set up, and not in a design."""

    exit_code = 2

    def format_message(self) -> str:
        return "\n".join(map(inert, self.message.split("\n")))


def print_text(text: str, *, styled: bool = True, err: bool = False) -> None:
    """Colour goes only to a terminal, unless NO_COLOR or FORCE_COLOR says otherwise."""
    if not styled:
        click.echo(text.encode(), nl=False, err=err)
        return
    wanted = False if os.environ.get("NO_COLOR") else bool(os.environ.get("FORCE_COLOR")) or None
    click.echo(text, nl=False, err=err, color=wanted)


def print_json(data: Any) -> None:
    print_text(escaped(json_bytes(data, indent=True).decode(), "json"), styled=False)


def escaped(text: str, syntax: str) -> str:
    """A whole file with no command in it. In JSON, XML and HTML it still means just the same."""
    if syntax in _ESCAPES:
        return _COMMAND.sub(lambda found: _ESCAPES[syntax].format(ord(found[0])), text)
    # A line's own indent is kept, though `inert` would trim it from one with odd characters.
    return re.sub(r"\S.*", lambda line: inert(line[0]), text)


def write_file(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise CannotRun(f"{path} could not be written: {error.strerror}.") from None


def inert(text: str) -> str:
    """A user's words on one line, in which neither a terminal nor a CI runner finds a command."""
    text = one_line(text).replace("##[", "## [").replace("##vso[", "## vso[")
    return f"./{text}" if text.lstrip().startswith("::") else text


def shown(value: Any) -> str:
    """A stat or a catalog's figure, as a report gives it."""
    if value is None:
        return "none"
    return inert(value if isinstance(value, str) else json_bytes(value).decode())


def change_line(change: dict[str, Any]) -> str:
    return f"{inert(change['path'])}: {shown(change['before'])} -> {shown(change['after'])}"


def warn_of_other_names(who: str, system_id: str, paths: Collection[str]) -> None:
    """A stat that only other systems have is passed over, and that may not have been meant."""
    for path in paths:
        if (meant := stat_meant(system_id, path)) and meant not in paths:
            warning = f"{system_id} designs have no {path}, so it is skipped. They have {meant}."
            click.echo(inert(f"{who}: warning: {warning}"), err=True)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
