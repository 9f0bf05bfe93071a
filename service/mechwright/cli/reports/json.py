"""The report for scripts."""

from typing import Any

from mechwright import __version__
from mechwright.cli.results import Checked, Mark, Run
from mechwright.cli.sources import shown_path
from mechwright.core.output import json_bytes


def write(run: Run) -> str:
    report = {
        "service_version": __version__,
        "passed": run.passed,
        "summary": run.counts,
        "files": [_file(run, file) for file in run.files],
        "passed_over": run.passed_over,
    }
    if run.since is not None:
        report["since"] = run.since
        report["changed"] = [
            {"path": shown_path(each.path), "status": each.status, **each.comparison}
            for each in run.changed
        ]
    return json_bytes(report, indent=True).decode()


def _file(run: Run, file: Checked) -> dict[str, Any]:
    return {
        "path": file.shown_path,
        "verdict": file.verdict,
        "valid": file.verdict == "legal",
        **file.about,
        "findings": [mark_json(mark) for mark in run.listed(file)],
        "fixed": [each._asdict() for each in file.fixed],
    }


def mark_json(mark: Mark) -> dict[str, Any]:
    members = {
        "code": mark.code,
        "severity": mark.severity,
        "message": mark.message,
        "pointer": mark.pointer,
        "line": mark.span.line,
        "column": mark.span.column,
        "end_column": mark.span.end_column,
        "suggestions": mark.suggestions,
        "fix": mark.fix,
        "fix_declined": mark.fix_declined,
        "waived": None if mark.waiver is None else True,
        "reason": mark.waiver,
    }
    return {key: value for key, value in members.items() if value is not None}
