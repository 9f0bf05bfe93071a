"""`mechwright upgrade`."""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import click

from mechwright.cli.changes import change_lines
from mechwright.cli.discovery import Designs, exclude_option, paths_argument
from mechwright.cli.options import versions, waivers_option, with_workspace
from mechwright.cli.printing import (
    CannotRun,
    counted,
    inert,
    print_json,
    print_text,
    text_or_json_option,
)
from mechwright.cli.reports.json import mark_json
from mechwright.cli.reports.text import marks_text
from mechwright.cli.results import Checked, checked, refused
from mechwright.cli.sources import STDIN, Source, shown_path
from mechwright.cli.workspace import Workspace
from mechwright.core.problems import Problem
from mechwright.core.results.findings import setting
from mechwright.editing.patching import Declined, patched
from mechwright.editing.saving import save
from mechwright.pipeline import ANY_SYSTEM
from mechwright.upgrading import upgrade_document

Status = Literal["current", "ready", "written", "held", "unpinnable", "failed"]
_COUNTED_AS: dict[Status, str] = {
    "current": "already there",
    "ready": "ready to write",
    "written": "written",
    "held": "held back",
    "unpinnable": "with no place for a version",
    "failed": "failed",
}


@dataclass(slots=True)
class _Move:
    source: Source
    status: Status
    # The upgrade's `from`, `to` and `changes`, or else why the design cannot be evaluated.
    summary: Mapping[str, Any] | None = None
    errors: Checked | None = None
    reason: str | None = None


@click.command()
@paths_argument
@click.option(
    "--to",
    multiple=True,
    callback=versions,
    metavar="[SYSTEM=]VERSION",
    help="The version to move to. Else the newest: ours, or the group's for a design on a group's.",
)
@click.option("--write", is_flag=True, help="Pin each file to that version.")
@click.option("--force", is_flag=True, help="Move a design even if that makes it illegal.")
@text_or_json_option
@exclude_option
@waivers_option
@with_workspace
def upgrade(
    paths: Sequence[str],
    to: dict[str, str],
    write: bool,
    force: bool,
    as_json: bool,
    exclude: Sequence[str],
    workspace: Workspace,
) -> None:
    """Show what another catalog version would change for each design.

    Nothing is written without --write. Exits 1 if a design cannot move, or would become illegal.
    """
    if write and STDIN in paths:
        raise click.UsageError("--write works on files, not on standard input.")
    # All are weighed before any is written, so that a mistyped version stops the run at no cost.
    designs = Designs(paths, workspace, exclude)
    moves = [move for each in designs if (move := _weighed(each, to, force=force))]
    if not moves:
        raise CannotRun("Found no design to upgrade.")
    for move in moves:
        if write and move.status == "ready":
            _write(move)
    if as_json:
        print_json({"files": [_json(move) for move in moves]})
    else:
        print_text("".join(map(_text, moves)) + _totals(moves))
    sys.exit(1 if any(move.status in ("held", "failed") for move in moves) else 0)


def _weighed(source: Source, to: dict[str, str], *, force: bool) -> _Move | None:
    """What moving the design would come to, or None if --to is only about other systems."""
    try:
        result = upgrade_document(source.document(), source.settings, to)
        summary = result.summary()
    except Problem as problem:
        return _Move(source, "failed", errors=checked(source, refused(problem)))
    if to and to.keys().isdisjoint((ANY_SYSTEM, result.before.loaded.system.id)):
        return None
    move = _Move(source, "ready", summary)
    if result.makes_illegal and not force:
        move.status, move.reason = "held", "It would become illegal. --force moves it anyway."
    elif source.file_type.layout is None:
        move.status = "unpinnable"
        move.reason = f"{source.file_type.name} pins no version. It follows --catalog."
    elif result.before.loaded.envelope.catalog == result.after.loaded.parts.catalog.version:
        move.status = "current"
    return move


def _write(move: _Move) -> None:
    assert move.summary
    source = move.source
    pin = setting("/catalog", move.summary["to"]["version"]) | {"after": "system"}
    try:
        pinned = patched(source.raw, source.file_type, [pin], source.settings)
        save(Path(source.path), source.raw, pinned)
    except Declined as reason:
        move.status, move.reason = "failed", str(reason)
    else:
        move.status = "written"


def _json(move: _Move) -> dict[str, Any]:
    return {
        "path": shown_path(move.source.path),
        "status": move.status,
        **({"reason": move.reason} if move.reason else {}),
        **(move.summary or {}),
        **({"findings": [*map(mark_json, move.errors.marks)]} if move.errors else {}),
    }


def _text(move: _Move) -> str:
    if move.errors:
        return marks_text(move.errors, move.errors.marks)
    if move.status == "current" or move.summary is None:
        return ""
    old, new, changes = (move.summary[key] for key in ("from", "to", "changes"))
    path = click.style(inert(shown_path(move.source.path)), bold=True)
    differing = counted(len(changes), "change") if changes else "no change"
    lines = [f"{path}: {old['version']} -> {new['version']}, {differing}"]
    lines += (f"  {line}" for change in changes for line in change_lines(change))
    if new["valid"] and not old["valid"]:
        lines.append(click.style("  It becomes legal.", fg="green"))
    if move.reason:
        lines.append(click.style(f"  {move.reason}", fg="yellow"))
    return "\n".join(lines) + "\n"


def _totals(moves: Sequence[_Move]) -> str:
    counts = Counter(move.status for move in moves)
    parts = (f"{counts[key]:,} {words}" for key, words in _COUNTED_AS.items() if counts[key])
    hint = " Nothing was written: add --write." if counts["ready"] else ""
    return f"Compared {counted(len(moves), 'design')}: {', '.join(parts)}.{hint}\n"
