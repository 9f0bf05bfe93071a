"""SARIF 2.1.0, with all that GitHub's code scanning asks for beyond the standard."""

import re
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mechwright import __version__
from mechwright.cli.reports.repository import fingerprinted, repository_path
from mechwright.cli.results import Checked, Mark, Run
from mechwright.core.names import one_line
from mechwright.core.output import json_bytes
from mechwright.core.results.findings import REGISTRY, Rule
from mechwright.systems import SYSTEM_IDS, system_by_id

# GitHub refuses a whole file that goes past either of these.
_MOST_RESULTS = 25_000
_DESCRIPTION_CHARACTERS = 1024
_UNREADABLE = (
    "The file cannot be evaluated as a design ({code}).\n\n"
    "The message gives the cause. No rule is checked until it is put right."
)
_UNKNOWN = "The service has a rule, {code}, that this version of the command does not know."


def write(run: Run) -> str:
    # GitHub ignores SARIF's `suppressions`, and would open an alert for a waived finding.
    standing = (each for each in fingerprinted(run) if each[1].waiver is None)
    found = list(islice(standing, _MOST_RESULTS))
    rules = {mark.code: _rule(file, mark) for file, mark, _ in found}
    index = {code: number for number, code in enumerate(sorted(rules))}
    driver = {
        "name": "Mechwright",
        "semanticVersion": __version__,
        "rules": [_descriptor(rules[code]) for code in index],
    }
    log = {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [
            {
                "tool": {"driver": driver},
                "columnKind": "unicodeCodePoints",
                "results": [
                    _result(file, mark, fingerprint, index[mark.code])
                    for file, mark, fingerprint in found
                ],
            }
        ],
    }
    return json_bytes(log, indent=True).decode()


def _rule(file: Checked, mark: Mark) -> Rule:
    # With --server, nothing has imported the system, which is what registers its rules.
    if file.about.get("system") in SYSTEM_IDS:
        system_by_id(file.about["system"])
    if mark.code in REGISTRY:
        return REGISTRY[mark.code]
    doc = _UNREADABLE if file.verdict == "unreadable" else _UNKNOWN
    return Rule(mark.code, mark.severity, "Mechwright", doc.format(code=mark.code))


def _descriptor(rule: Rule) -> dict[str, Any]:
    description = rule.to_json()["description"]
    return {
        "id": rule.code,
        "shortDescription": {"text": _literal(rule.summary)[:_DESCRIPTION_CHARACTERS]},
        "fullDescription": {"text": _literal(description)[:_DESCRIPTION_CHARACTERS]},
        "help": {"text": _literal(f"{description}\n\nSource: {rule.source}")},
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(file: Checked, mark: Mark, fingerprint: str, rule_index: int) -> dict[str, Any]:
    span, path = mark.span, repository_path(file.path)
    place = {
        "artifactLocation": {
            "uri": Path(path).as_uri() if Path(path).is_absolute() else quote(path)
        },
        "region": {
            "startLine": span.line,
            "startColumn": span.column,
            "endLine": span.line,
            "endColumn": span.end_column,
        },
    }
    return {
        "ruleId": mark.code,
        "ruleIndex": rule_index,
        "level": mark.level,
        "message": {"text": _literal(one_line(mark.full_message))},
        "locations": [{"physicalLocation": place}],
        # GitHub's upload action adds its own line hash, and warns if it finds another there.
        "partialFingerprints": {"mechwrightFinding/v1": fingerprint},
    }


def _literal(text: str) -> str:
    """In SARIF, braces are placeholders and square brackets are links."""
    return re.sub(r"[\\\[\]]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")
