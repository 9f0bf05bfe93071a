"""A club's repository, from its spreadsheet of parts to the summary of a pull request."""

import json
import sys
from pathlib import Path

import pytest

from tests.support.action import Action, commit, run
from tests.support.command import DUNLIN, mechwright, write
from tests.support.needs import ROOT

RULES = """\
catalogs = ["catalogs"]

[[league]]
name = "Light cup"
paths = ["light/**"]
expect = {tons = {max = 35}}

[[league]]
name = "Arena"
paths = ["arena/**"]
system = "lorica"
catalog = "club-1.0.0"
homebrew = false
"""
PARTS = """\
name,kind,tons,cost,power,damage,rating
Club Engine,engine,17,350000,,,703
Club Laser,laser,10,300000,30,5d10,
"""
# It moves floor((703 - 3) / (50 + 3 + 17)) = 10, and with the laser floor(670 / 80) = 8.
LANCER = "system: lorica\nname: Lancer\nstructural_points: 50\nengine: Club Engine\n"


@pytest.fixture
def action(tmp_path_factory, monkeypatch):
    """In a shallow checkout of a branch that breaks a limit, and changes another design."""
    files = {"light/dunlin.mtf": DUNLIN, "arena/lancer.yaml": LANCER, "parts.csv": PARTS}
    write(files | {"mechwright.toml": RULES})
    version = ["--system=lorica", "--version=club-1.0.0"]
    mechwright("catalog", "import", "parts.csv", *version, "-o", "catalogs")
    mechwright("check", ".")
    commit(".")
    base = run("git", "rev-parse", "HEAD").stdout.strip()
    run("git", "switch", "-c", "heavier")
    write({"light/dunlin.mtf": DUNLIN.replace("Mass:35", "Mass:40")})
    write({"arena/lancer.yaml": LANCER + "weapons: [Club Laser]\n"})
    commit(".")

    runner = tmp_path_factory.mktemp("runner")
    run("git", "clone", "--depth=1", Path.cwd().as_uri(), runner / "checkout")
    monkeypatch.chdir(runner / "checkout")
    # In place of the step that installs it, which another test runs.
    (runner / "mechwright").symlink_to(sys.prefix)
    (runner / "event.json").write_text(json.dumps({"pull_request": {"base": {"sha": base}}}))
    action = Action(ROOT, runner)
    action.runner["GITHUB_EVENT_PATH"] = runner / "event.json"
    return action


def summary_of(action, exits=1, **inputs):
    (action.temporary / "summary").unlink(missing_ok=True)
    result = action.step("Check the designs", **inputs)
    assert result.returncode == exits, result.stdout + result.stderr
    return (action.temporary / "summary").read_text(encoding="utf-8")


def test_the_summary_has_the_broken_limit_and_the_change(action):
    summary = summary_of(action)
    assert "| league-limit | Light cup: tons is 40; expected at most 35. |" in summary
    assert "**arena/lancer.yaml**: changed\n\n    + 1 Club Laser\n    Move: 10 -> 8\n" in summary
    assert "Tons: 35 -> 40" in summary
    # A commit that cannot be had costs the comparison, and not the check.
    for since in ("none", "0" * 39 + "1"):
        assert "Changes" not in summary_of(action, since=since)


def test_the_base_branchs_rules_still_judge_a_branch_that_loosens_them(action):
    run("git", "clone", ".", ".rules")
    write({"mechwright.toml": RULES.replace("35", "40"), "light/mechwright.toml": ""})
    assert "league-limit" not in summary_of(action, exits=0)
    assert "league-limit" in summary_of(action, config=".rules/mechwright.toml")
