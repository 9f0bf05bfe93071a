"""Runs the command line, in this process or as the installed program."""

import json
import os
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from mechwright.cli.main import main
from tests.support.needs import ROOT

# What would make a run depend on where the tests run, or write to a real CI job's summary.
UNSET = dict.fromkeys(
    ("GITHUB_STEP_SUMMARY", "GITHUB_OUTPUT", "NO_COLOR", "FORCE_COLOR", "MECHWRIGHT_CATALOGS")
)


def mechwright(*arguments, exits=0, input=None, env=None):
    environment = UNSET | {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"} | (env or {})
    result = CliRunner().invoke(
        main, [*map(str, arguments)], input=input, env=environment, catch_exceptions=False
    )
    assert exits in (None, result.exit_code), result.output
    return result


def environment(**more):
    """For a real process. Git's own variables would lead it to the project's repository."""
    kept = {k: v for k, v in os.environ.items() if k not in UNSET and not k.startswith("GIT_")}
    return kept | {key: str(value) for key, value in more.items()}


def program(*arguments, python=(), env=None, **options):
    command = [sys.executable, *python, "-m", "mechwright", *map(str, arguments)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(command, env=environment(**env or {}), timeout=120, **options)


def checked(*arguments, **options):
    """The JSON report of `check`."""
    return json.loads(mechwright("check", "--format", "json", *arguments, **options).stdout)


def places(report, severity="error"):
    return [
        (file["path"], each["line"], each["column"], each["code"])
        for file in report["files"]
        for each in file["findings"]
        if each["severity"] == severity
    ]


def write(files, folder="."):
    """Each file's content is bytes, text, or data for JSON."""
    for name, content in files.items():
        text = content if isinstance(content, str | bytes) else json.dumps(content, indent=2)
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)


# Twenty lasers use 480 power and the compartment 3, against an engine of 250.
UNDERPOWERED = """\
system: lorica
name: Glutton
structural_points: 50
engine: engine-250
weapons:
  - id: laser-m-viii
    count: 20
"""
# Its engine leaves 247 energy to move 300 + 3 + 10 tons, which is legal, with a warning.
IMMOBILE = "system: lorica\nname: Turret\nstructural_points: 300\nengine: engine-250\n"
DUNLIN = (ROOT / "tests" / "lamtech" / "mtf" / "dunlin.mtf").read_text(encoding="utf-8")
# Line 26 gives the head 12 points of armor, and a head holds 9.
THICK_HEADED = DUNLIN.replace("HD Armor:9", "  HD Armor:12")


def club_catalog(**engine):
    """A group's Lorica catalog, by its path in their folder, that has one engine of its own."""
    entry = {"kind": "engine", "name": "Club Engine", "tons": 1, "cost": 1} | engine
    catalog = {"system": "lorica", "version": "club-1.0.0", "extends": "1.1.0", "entries": [entry]}
    return {"lorica/club-1.0.0.json": catalog}
