"""GitHub Actions: annotations on standard output, a step summary, and the step's outputs."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from mechwright.cli.printing import CannotRun, inert
from mechwright.cli.reports.repository import repository_path
from mechwright.cli.reports.text import changes_summary, summary
from mechwright.cli.results import Changed, Checked, Mark, Run
from mechwright.formats.markdown import escape

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})
# GitHub drops a summary of more than 1 MiB.
_SUMMARY_BYTES = 1_000_000
_CHANGES_BYTES = 400_000


def write(run: Run) -> str:
    # GitHub shows ten of each level, so the summary has the whole list.
    lines = [_annotation(file, mark) for file, mark in run.worst_first()]
    return "\n".join([*lines, summary(run)]) + "\n"


def _annotation(file: Checked, mark: Mark) -> str:
    path = repository_path(file.path)
    properties = {
        "title": mark.code,
        "file": inert(path),
        "line": mark.span.line,
        "endLine": mark.span.line,
        "col": mark.span.column,
        "endColumn": mark.span.end_column,
    }
    given = ",".join(
        f"{key}={str(each).translate(_IN_PROPERTY)}" for key, each in properties.items()
    )
    # The log shows only the message, so that says where it is too.
    message = inert(f"{path}:{mark.span.line}: {mark.full_message}")
    return f"::{_COMMANDS[mark.level]} {given}::{message.translate(_IN_MESSAGE)}"


def tell_the_runner(run: Run) -> None:
    """Adds to the files that the runner names, if there is a runner."""
    outputs = "".join(f"{key}={count}\n" for key, count in run.counts.items())
    for variable, text in (("GITHUB_STEP_SUMMARY", _step_summary(run)), ("GITHUB_OUTPUT", outputs)):
        if path := os.environ.get(variable):
            try:
                with Path(path).open("ab") as file:
                    file.write(text.encode())
            except OSError as error:
                raise CannotRun(f"${variable} could not be written: {error.strerror}.") from None


def _step_summary(run: Run) -> str:
    lines = [f"## Mechwright: {'passed' if run.passed else 'failed'}", "", summary(run), ""]
    changes = "".join(_changes(run))
    table = "".join(f"{row}\n" for row in _table(run, _SUMMARY_BYTES - len(changes.encode())))
    # Faults come first. But where there are none, notes must not bury what changed.
    blocks = filter(None, (changes, table) if run.passed else (table, changes))
    return "\n".join([*lines, *blocks])


def _changes(run: Run) -> Iterator[str]:
    if run.since is None:
        return
    yield f"### Changes\n\n{escape(changes_summary(run))}\n"
    room = _CHANGES_BYTES
    for count, changed in enumerate(run.changed):
        block = _change(changed)
        room -= len(block.encode())
        if room < 0:
            yield f"\n{len(run.changed) - count:,} more do not fit here.\n"
            return
        yield block


def _change(changed: Changed) -> str:
    def block(lines: Sequence[str]) -> str:
        # Indented code, in which nothing that a user wrote is markup.
        return "\n" + "".join(f"    {line}\n" for line in lines) if lines else ""

    heading = f"\n**{escape(repository_path(changed.path))}**: {changed.status}\n"
    rest = f"\n<details><summary>Other stats</summary>\n{block(changed.rest)}\n</details>\n"
    return heading + block(changed.main) + (rest if changed.rest else "")


def _table(run: Run, room: int) -> Iterator[str]:
    marks = run.worst_first()
    if marks:
        yield "| Severity | Place | Design | Code | Message |\n|---|---|---|---|---|"
    for count, (file, mark) in enumerate(marks):
        cells = (
            f"{repository_path(file.path)}:{mark.span.line}:{mark.span.column}",
            file.about.get("name", ""),
            mark.code,
            mark.full_message,
        )
        severity = mark.severity if mark.waiver is None else "waived"
        row = f"| {severity} | {' | '.join(map(escape, cells))} |"
        room -= len(row.encode()) + 1
        if room < 0:
            yield f"\n{len(marks) - count:,} more do not fit here. The step's log has them all."
            return
        yield row
