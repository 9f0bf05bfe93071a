"""`mechwright explain`."""

from collections.abc import Iterator, Mapping
from itertools import islice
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
from mechwright.core.pointers import leaves
from mechwright.core.problems import Problem
from mechwright.core.results import explanations
from mechwright.core.results.model import Model
from mechwright.core.results.stat_paths import keys_in, member, single_at
from mechwright.documents import FileType

# Of a design's stats, for one like a mistyped name.
_MOST_SEARCHED = 20_000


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
    try:
        paths = None if stat is None else [_path_to(stat, report.model)]
        chosen = explanations.explain(report.model, paths)
    except Problem:
        raise CannotRun("There is too much to explain at once. Name a narrower STAT.") from None
    if as_json:
        print_json(chosen)
    else:
        print_text("\n".join("\n".join(_lines(*it, report.model)) + "\n" for it in chosen.items()))


def _path_to(stat: str, model: Model) -> list[str]:
    """The path that was typed, as the report spells it."""
    value, path = model, []
    for typed in stat.split("."):
        key = spellings(keys_in(value)).get(fold(typed))
        if key is None:
            every = (".".join(each) for each, _ in islice(leaves(model.to_json()), _MOST_SEARCHED))
            meant = nearest(stat, spellings(every))
            hint = f" Did you mean {inert(listed(meant))}?" if meant else ""
            raise CannotRun(f"There is no stat {quoted(stat)}.{hint}")
        value = member(value, key)
        path.append(key)
    return path


def _lines(path: str, each: Mapping[str, Any], model: Model) -> Iterator[str]:
    value = shown(each["value"])
    exact = f" (exactly {each['exact']})" if each["exact"] not in (None, value) else ""
    yield click.style(f"{inert(path)} = {value}", bold=True) + exact
    values = ((stat, single_at(model, stat)) for stat in each["stats"])
    read = (f"{stat} = {shown(it)}" for stat, it in values if not isinstance(it, dict | list))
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
