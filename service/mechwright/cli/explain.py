"""`mechwright explain`."""

from collections.abc import Iterator, Mapping
from typing import Any

import click

from mechwright.cli.one_design import file_argument, file_type_option, report_on
from mechwright.cli.options import with_workspace
from mechwright.cli.printing import (
    CannotRun,
    inert,
    print_json,
    print_text,
    shown,
    text_or_json_option,
)
from mechwright.cli.workspace import Workspace
from mechwright.core.names import fold, listed, nearest, quoted, spellings
from mechwright.core.results import explanations
from mechwright.documents import FileType

Explanations = Mapping[str, Mapping[str, Any]]


@click.command()
@file_argument
@click.argument("stat", required=False)
@text_or_json_option
@file_type_option
@with_workspace
def explain(
    file: str, stat: str | None, as_json: bool, file_type: FileType | None, workspace: Workspace
) -> None:
    """Show how each stat is worked out, or only STAT and those under it. `-` is standard input."""
    report = report_on(workspace.read(file, file_type))
    every = explanations.explain(report.model)
    chosen = every if stat is None else _under(stat, every)
    if as_json:
        print_json(chosen)
    else:
        print_text("\n".join("\n".join(_lines(path, every)) + "\n" for path in chosen))


def _under(stat: str, every: Explanations) -> Explanations:
    chosen = {path: every[path] for path in every if f"{fold(path)}.".startswith(f"{fold(stat)}.")}
    if not chosen:
        meant = nearest(stat, spellings(every))
        hint = f" Did you mean {inert(listed(meant))}?" if meant else ""
        raise CannotRun(f"There is no stat {quoted(stat)}.{hint}")
    return chosen


def _lines(path: str, every: Explanations) -> Iterator[str]:
    each = every[path]
    value = shown(each["value"])
    exact = f" (exactly {each['exact']})" if each["exact"] not in (None, value) else ""
    yield click.style(f"{inert(path)} = {value}", bold=True) + exact
    read = (f"{stat} = {shown(every[stat]['value'])}" for stat in each["stats"] if stat in every)
    details = {
        "formula": each["symbolic"],
        "values": each["formula"] if each["formula"] != each["symbolic"] else "",
        "stats": ", ".join(read),
        "entries": ", ".join(each["entries"]),
        "source": each["source"],
    }
    for label, text in details.items():
        if text:
            yield f"  {click.style(label.ljust(8), dim=True)} {inert(text)}"
