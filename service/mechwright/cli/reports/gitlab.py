"""GitLab's Code Quality report."""

from mechwright.cli.reports.repository import fingerprinted, repository_path
from mechwright.cli.results import Run
from mechwright.core.names import one_line
from mechwright.core.output import json_bytes

_SEVERITIES = {"error": "major", "warning": "minor", "note": "info"}


def write(run: Run) -> str:
    issues = [
        {
            "description": one_line(mark.full_message),
            "check_name": mark.code,
            "fingerprint": fingerprint,
            "severity": "critical" if file.verdict == "unreadable" else _SEVERITIES[mark.level],
            "location": {"path": repository_path(file.path), "lines": {"begin": mark.span.line}},
        }
        for file, mark, fingerprint in fingerprinted(run)
    ]
    return json_bytes(issues, indent=True).decode()
