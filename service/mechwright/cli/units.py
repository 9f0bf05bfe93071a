"""What the commands of play share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, Any

import click

from mechwright.cli.one_design import report_on
from mechwright.cli.printing import CannotRun
from mechwright.cli.sources import STDIN, read_source
from mechwright.core import limits
from mechwright.core.problems import Problem
from mechwright.pipeline import Settings
from mechwright.playing import Answer
from mechwright.reading.json_text import parse_json


def pairs(given: Iterable[str]) -> list[tuple[str, str]]:
    """Reads options that are given as NAME=VALUE."""
    split = [each.rpartition("=") for each in given]
    if not all(name for name, _, _ in split):
        raise click.BadParameter("Give it as NAME=VALUE.")
    return [(name, value) for name, _, value in split]


def as_object(context: click.Context, option: click.Parameter, given: list[str]) -> dict[str, Any]:
    """NAME=VALUE options as an object, in which a dot leads one level down."""
    values: dict[str, Any] = {}
    for name, value in pairs(given):
        outer, dot, inner = name.partition(".")
        if dot and isinstance(values.setdefault(outer, {}), dict):
            values[outer][inner] = value
        else:
            values[name] = value
    return values


rulings_option = click.option(
    "--set",
    "rulings",
    multiple=True,
    callback=as_object,
    metavar="NAME=VALUE",
    help="Change one of our rulings, such as samd=each_hit.",
)


def _state(context: click.Context, option: click.Parameter, file: IO[bytes] | None) -> Any:
    try:
        return file and parse_json(file.read(limits.PLAY_BYTES))
    except Problem as problem:
        raise click.BadParameter(str(problem)) from None


STATE_FILE: dict[str, Any] = {"callback": _state, "type": click.File("rb")}


def design_named(name: str, settings: Settings) -> Any:
    """A file's document. Any other name is left to be a library id or a share code."""
    if name != STDIN and not is_file(name):
        return name
    source = read_source(name, settings)
    report_on(source)
    return source.document().data


def is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except OSError:  # a share code is too long for a file's name
        return False


def answer_of(step: Callable[[Any, Settings], Answer], body: Any, settings: Settings) -> Answer:
    try:
        return step(body, settings)
    except Problem as problem:
        raise CannotRun(str(problem)) from None
