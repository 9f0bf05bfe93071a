"""A repository of fan designs, through the action, the pre-commit hook and every report."""

import json
import re
import shutil
import sys
from html import unescape
from pathlib import Path
from urllib.parse import unquote

import pytest
from jsonschema import Draft4Validator
from junitparser import JUnitXml
from markdown_it import MarkdownIt

from tests.support.action import OFFLINE, Action, commit, run
from tests.support.cases import examples, karich
from tests.support.command import (
    IMMOBILE,
    THICK_HEADED,
    UNDERPOWERED,
    checked,
    mechwright,
    places,
    write,
)
from tests.support.needs import ROOT, shared

NASTY = 'AC/2 "Bob" <b>&}} {0} [[1d4]] [a](b) `|` @everyone 100% ##[error]x\n::error::y \x1b[2J 🤖'
ODD_PATH = "mechs/odd, 100%: <é> [1] #2.json"
FILES = {
    "package.json": {"name": "site", "version": "1.0.0"},
    ".github/workflows/ci.yml": "on: push\njobs: {}\n",
    "mechs/karich.json": karich(),
    "mechs/turret.yaml": IMMOBILE,
    "mechs/glutton.yaml": UNDERPOWERED,
    "mechs/Dunlin DNL-2.MTF": THICK_HEADED,
    "mechs/comma.json": '{\n  "system": "lorica",\n  "name": "Comma",\n}\n',
    "mechs/tab.yml": "system: lorica\nweapons:\n\t- samd-4\n",
    "mechs/typo.yaml": UNDERPOWERED.replace("laser-m-viii", "lazer-m-viii"),
    ODD_PATH: {"expect": {NASTY[:58]: 1, NASTY[58:]: 1}, **karich(name=NASTY)},
}
FAULTS = {
    ("mechs/glutton.yaml", 4, "lorica/power-deficit"),
    ("mechs/Dunlin DNL-2.MTF", 26, "lamtech/armor-above-maximum"),
    ("mechs/comma.json", 3, "syntax"),
    ("mechs/tab.yml", 3, "syntax"),
    ("mechs/typo.yaml", 6, "unknown-part"),
    (ODD_PATH, 3, "expectation-missed"),
    (ODD_PATH, 4, "expectation-missed"),
}


# Installs from the checkout alone, with this environment's packages in place of a download.
@pytest.fixture(autouse=True)
def repository(in_an_empty_folder):
    write(FILES)
    Path(".git").mkdir()


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The project as a runner or pre-commit gets it, with any changes not yet committed."""
    copy = tmp_path_factory.mktemp("checkout")
    for folder in ("service", "catalogs", "examples"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, copy)
    commit(copy)
    return copy


def in_text(text):
    found = re.findall(r"^(.+?):(\d+):\d+: error: .* \[(\S+)\]$", text, re.MULTILINE)
    return {(path, int(line), code) for path, line, code in found}


def in_json(text):
    return {(path, line, code) for path, line, _, code in places(json.loads(text))}


def in_annotations(text):
    found = re.findall(r"^::error ([^:]*)::", text, re.MULTILINE)
    given = [dict(pair.split("=", 1) for pair in each.split(",")) for each in found]
    return {(unquote(each["file"]), int(each["line"]), unquote(each["title"])) for each in given}


def in_sarif(text):
    return {
        (unquote(at["artifactLocation"]["uri"]), at["region"]["startLine"], result["ruleId"])
        for result in json.loads(text)["runs"][0]["results"]
        for at in [result["locations"][0]["physicalLocation"]]
        if result["level"] == "error"
    }


def in_junit(text):
    [suite] = JUnitXml.fromstring(text.encode())
    return in_text("\n".join(result.text for case in suite for result in case.result))


def in_gitlab(text):
    return {
        (each["location"]["path"], each["location"]["lines"]["begin"], each["check_name"])
        for each in json.loads(text)
        if each["severity"] in ("major", "critical")
    }


READERS = {
    "text": in_text,
    "json": in_json,
    "github": in_annotations,
    "sarif": in_sarif,
    "junit": in_junit,
    "gitlab": in_gitlab,
}


def report(name, *more, exits=1):
    return mechwright("check", ".", "--format", name, *more, exits=exits).stdout


@pytest.mark.parametrize("name", READERS)
def test_each_fault_is_on_its_line_in_every_report(name, server):
    text = report(name, "--report", f"{name}=out/report")
    assert READERS[name](text) == FAULTS
    assert Path("out/report").read_text(encoding="utf-8") == text
    assert report(name, "--server", server.url) == text


@pytest.mark.parametrize("name", ["github", "sarif", "junit", "gitlab"])
def test_a_code_host_gets_paths_from_the_top_of_the_repository(name, monkeypatch):
    monkeypatch.chdir("mechs")
    assert READERS[name](report(name)) == FAULTS


@pytest.mark.parametrize("name", READERS)
def test_a_users_words_give_no_command_to_a_terminal_or_a_runner(name):
    write({"::warning::a\n::warning::b\udcff.yaml": UNDERPOWERED})
    text = report(name)
    assert "\x1b" not in text
    commands = [line for line in text.splitlines() if line.lstrip().startswith("::")]
    assert all(re.match(r"::\w+ title=", line) for line in commands)
    findings = sum(len(file["findings"]) for file in checked(".", exits=1)["files"])
    assert len(commands) == (findings if name == "github" else 0)
    assert name not in ("text", "github") or "##[" not in text


def test_sarif_meets_the_standard_and_githubs_needs():
    write({"waived.yaml": UNDERPOWERED + "waive: [{code: lorica/power-deficit, reason: Docked}]"})
    log = json.loads(report("sarif"))
    Draft4Validator(json.loads(shared("data/sarif/sarif-schema-2.1.0.json").read_bytes())).validate(
        log
    )
    [run_] = log["runs"]
    assert (log["version"], run_["columnKind"]) == ("2.1.0", "unicodeCodePoints")
    rules = run_["tool"]["driver"]["rules"]
    for rule in rules:
        assert 0 < len(rule["shortDescription"]["text"]) <= 1024
        assert 0 < len(rule["fullDescription"]["text"]) <= 1024
        assert rule["help"]["text"]
    for result in run_["results"]:
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"]
        place = result["locations"][0]["physicalLocation"]
        assert re.fullmatch(r"[\w%./-]+", place["artifactLocation"]["uri"], re.ASCII)
        assert place["region"]["startLine"] == place["region"]["endLine"]
        assert place["region"]["endColumn"] > place["region"]["startColumn"] > 0
        assert result["partialFingerprints"]
    messages = [result["message"]["text"] for result in run_["results"]]
    assert all(messages)
    assert any(r"&}}}} {{0}} \[\[1d4\]\] \[a\](b)" in message for message in messages)
    assert "power-deficit" in mechwright("check", "waived.yaml").stdout
    assert "power-deficit" not in mechwright("check", "waived.yaml", "--format=sarif").stdout


def test_fingerprints_differ_and_outlast_a_moved_line():
    before = [each["fingerprint"] for each in json.loads(report("gitlab"))]
    write({"mechs/glutton.yaml": "\n\n" + UNDERPOWERED.replace("20", "21")})
    assert [each["fingerprint"] for each in json.loads(report("gitlab"))] == before
    assert len(set(before)) == len(before)


def test_junit_has_a_case_for_each_design():
    write({"\uffff\x01.json": karich(name="Odd")})
    for more, failures in (([], 3), (["--strict"], 4)):
        [suite] = JUnitXml.fromstring(report("junit", *more).encode())
        assert (suite.tests, suite.failures, suite.errors) == (9, failures, 3)
        assert sum(not case.is_passed for case in suite) == failures + 3
        assert len({case.name for case in suite}) == 9


def test_a_step_summary_that_would_be_too_large_is_cut():
    claims = {f"{number}{'|' * 60}": 1 for number in range(500)}
    write({f"{number}.json": karich(name="*" * 200, expect=claims) for number in range(4)})
    mechwright("check", ".", "--format=github", env={"GITHUB_STEP_SUMMARY": "summary"}, exits=1)
    assert 900_000 < Path("summary").stat().st_size < 1024 * 1024
    assert "more do not fit" in Path("summary").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_action(checkout, tmp_path_factory):
    action = Action(checkout, tmp_path_factory.mktemp("runner"))
    write({"pip.py": "raise SystemExit(9)", "venv.py": "raise SystemExit(9)"})
    installed = action.step("Install Mechwright")
    assert installed.returncode == 0, installed.stderr

    result = action.step("Check the designs", **{"sarif-file": "out/designs.sarif"})
    assert (result.returncode, result.stderr) == (1, "")
    assert in_annotations(result.stdout) == FAULTS
    assert in_sarif(Path("out/designs.sarif").read_bytes()) == FAULTS
    outputs = dict(line.split("=") for line in (action.temporary / "output").read_text().split())
    counts = {name: outputs[name] for name in action.file["outputs"]}
    assert counts == {"checked": "8", "illegal": "3", "unreadable": "3"}

    summary = (action.temporary / "summary").read_text(encoding="utf-8")
    html = MarkdownIt("commonmark").enable("table").render(summary)
    assert set(re.findall(r"<(\w+)", html)) == {
        "h2",
        "p",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
    }
    rows = [[*map(unescape, re.findall("<td>(.*)</td>", row))] for row in html.split("<tr>")[2:]]
    errors = [(*row[1].rsplit(":", 2)[:2], row[3]) for row in rows if row[0] == "error"]
    assert {(path, int(line), code) for path, line, code in errors} == FAULTS
    assert NASTY.replace("\n", " ").replace("\x1b", " ") in [row[2] for row in rows]

    write({"-my $(mechs)/a.yaml": IMMOBILE})
    paths = "-my $(mechs)\r\n  mechs/karich.json\n\n"
    for inputs, code in (
        ({}, 0),
        ({"strict": "true"}, 1),
        ({"strict": "true", "exclude": "*.yaml"}, 0),
        ({"catalog": "lorica=1.0.0"}, 1),
        ({"strict": "yes"}, 2),
    ):
        assert action.step("Check the designs", paths=paths, **inputs).returncode == code, inputs


def test_in_a_container_job_python_finds_its_library(tmp_path_factory):
    runner = tmp_path_factory.mktemp("runner")
    python, command = runner / "x64/bin/python", runner / "mechwright/bin/mechwright"
    for script in (python, command):
        write({script: '#!/bin/sh\necho "${LD_LIBRARY_PATH%%:*}"\n'})
        script.chmod(0o755)
    for name in ("Install Mechwright", "Check the designs"):
        assert set(Action(ROOT, runner).step(name, python).stdout.split()) == {f"{runner}/x64/lib"}


@pytest.mark.slow
def test_the_pre_commit_hook(checkout, tmp_path_factory):
    Path(".git").rmdir()
    commit(".")
    home = tmp_path_factory.mktemp("pre-commit")
    command = [sys.executable, "-m", "pre_commit", "try-repo", checkout, "--all-files"]
    result = run(*command, PRE_COMMIT_HOME=home, VIRTUALENV_OVERRIDE_APP_DATA=home, **OFFLINE)
    assert result.returncode == 1, result.stdout + result.stderr
    assert in_text(result.stdout) == FAULTS, result.stdout
    assert "Checked 8 designs" in result.stdout
    assert "Passed over 2 other files." in result.stdout


def check_jsonschema(*arguments):
    return run(sys.executable, "-m", "check_jsonschema", *arguments)


def test_the_action_and_the_documented_pipelines_have_the_right_shape():
    page = (ROOT / "docs" / "ci.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    workflows = {f"{n}.yml": block for n, block in enumerate(blocks) if block.startswith("on:")}
    [pipeline] = [block for block in blocks if "artifacts:" in block]
    assert len(workflows["0.yml"].splitlines()) == 5
    write(workflows | {"gitlab.yml": pipeline})
    for schema, files in (
        ("github-actions", [ROOT / "action.yml"]),
        ("github-workflows", workflows),
        ("gitlab-ci", ["gitlab.yml"]),
    ):
        result = check_jsonschema("--builtin-schema", f"vendor.{schema}", *files)
        assert result.returncode == 0, result.stdout


def test_the_schema_serves_another_tool():
    write({"lorica.schema.json": mechwright("schema", "lorica").stdout})
    write({"good.json": examples()["lorica/hastatus"], "bad.json": karich(engin="x")})
    result = check_jsonschema("--schemafile", "lorica.schema.json", "good.json", "bad.json")
    assert result.returncode == 1
    assert "bad.json" in result.stdout
    assert "good.json" not in result.stdout
    assert checked("lorica.schema.json", "--designs-only")["summary"]["checked"] == 0
