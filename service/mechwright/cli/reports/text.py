"""The report for people: each finding under its line, and a summary."""

import unicodedata
from collections.abc import Iterator, Sequence

from click import style

from mechwright.cli.printing import counted, inert
from mechwright.cli.results import Checked, Mark, Run
from mechwright.cli.sources import shown_path
from mechwright.reading.positions import Span

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
# A minified file is one long line, of which only the part around the finding is shown.
_BEFORE = 60
_SHOWN = 160


def write(run: Run) -> str:
    files = "".join(_fixes_text(file) + marks_text(file, run.listed(file)) for file in run.files)
    gap = "\n" if files and not files.endswith("\n\n") else ""
    verdict = style(summary(run), fg="green" if run.passed else "red", bold=True)
    return f"{files}{gap}{_changes_text(run)}{verdict}\n"


def changes_summary(run: Run) -> str:
    return f"Since {inert(run.since or '')}, {counted(len(run.changed), 'design')} changed."


def _changes_text(run: Run) -> str:
    if run.since is None:
        return ""
    lines = []
    for each in run.changed:
        lines += [style(f"{inert(shown_path(each.path))}: {each.status}", bold=True)]
        lines += [f"  {line}" for line in each.main]
        lines += [*(style(f"    {line}", dim=True) for line in each.rest), ""]
    return "\n".join([*lines, changes_summary(run), ""])


def marks_text(file: Checked, marks: Sequence[Mark]) -> str:
    return "".join(f"{line}\n" for mark in marks for line in _lines(file, mark))


def summary(run: Run) -> str:
    counts = run.counts
    verdicts = [
        f"{counts[key]:,} {key}" for key in ("legal", "illegal", "unreadable") if counts[key]
    ]
    found = [counted(counts[f"{key}s"], key) for key in _COLOURS if counts[f"{key}s"]]
    found += [f"{counts['waived']:,} waived"] if counts["waived"] else []
    fixable = sum(
        bool(file.editable and mark.fix and mark.waiver is None and not mark.fix_declined)
        for file in run.files
        for mark in file.marks
    )
    sentences = [
        f"Checked {counted(counts['checked'], 'design')}{': ' if verdicts else ''}"
        f"{', '.join(verdicts)}.",
        found and f"Found {', '.join(found)}.",
        run.strict and counts["warnings"] and "With --strict, warnings fail the check.",
        counts["fixed"] and f"Applied {counted(counts['fixed'], 'fix', 'fixes')}.",
        fixable and f"--fix can try {counted(fixable, 'fix', 'fixes')}.",
        counts["passed_over"] and f"Passed over {counted(counts['passed_over'], 'other file')}.",
    ]
    return " ".join(str(sentence) for sentence in sentences if sentence)


def heading(path: str, mark: Mark) -> str:
    """The form that editors and terminals turn into a link."""
    severity = mark.severity if mark.waiver is None else f"waived {mark.severity}"
    place = style(f"{inert(path)}:{mark.span.line}:{mark.span.column}:", bold=True)
    kind = style(f"{severity}:", fg=_COLOURS[mark.level], bold=True)
    return f"{place} {kind} {inert(mark.message)} {style(f'[{inert(mark.code)}]', dim=True)}"


def _fixes_text(file: Checked) -> str:
    return "".join(
        f"{style(inert(file.shown_path) + ':', bold=True)} {style('fixed:', fg='green')} "
        f"{inert(message)} {inert(description)} {style(f'[{code}]', dim=True)}\n"
        for code, message, description in file.fixed
    )


def _lines(file: Checked, mark: Mark) -> Iterator[str]:
    yield heading(file.shown_path, mark)
    # Most designs have several notes, and their lines would bury the errors.
    in_full = mark.level != "note"
    if in_full and mark.span.text.strip():
        before, marked, after = _excerpt(mark.span)
        number = f"{mark.span.line:>5}"
        carets = style("^" * max(1, width_of(marked)), fg=_COLOURS[mark.level], bold=True)
        yield style(f"{number} |", dim=True) + inert(f" {before}{marked}{after}".rstrip())
        yield f"{style(' ' * len(number) + ' |', dim=True)} {' ' * width_of(before)}{carets}"
    yield from (f"      = {inert(remark)}" for remark in mark.remarks)
    if in_full:
        yield ""


def _excerpt(span: Span) -> tuple[str, str, str]:
    """The line before, in and after the span, with a space for each character that has no form."""
    start = span.column - 1
    first = max(0, start - _BEFORE) if len(span.text) > _SHOWN else 0
    last = first + _SHOWN
    text = "".join(each if each.isprintable() else " " for each in span.text[first:last])
    start, end = start - first, span.end_column - 1 - first
    lead, tail = "…" if first else "", "…" if last < len(span.text) else ""
    return lead + text[:start], text[start:end], text[end:] + tail


def width_of(text: str) -> int:
    """The cells that `text` takes in a terminal."""
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(each) else 1 + (unicodedata.east_asian_width(each) in "WF")
        for each in text
    )
