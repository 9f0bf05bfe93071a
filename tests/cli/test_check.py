"""`check`: which files it takes, what it says of them, and how it exits."""

import json
import os
import pty
from pathlib import Path
from xml.etree import ElementTree

import pytest

import mechwright as library
from mechwright.formats import FORMATS
from mechwright.systems import SYSTEM_IDS
from tests.support.cases import every_design, examples, karich, only_karich
from tests.support.command import (
    IMMOBILE,
    UNDERPOWERED,
    checked,
    club_catalog,
    mechwright,
    places,
    program,
    write,
)
from tests.support.needs import ROOT

OTHER_FILES = {
    "package.json": {"name": "site", "type": "module", "version": "1.0.0"},
    "package-lock.json": {"name": "site", "packages": {f"p{n}": "x" * 99 for n in range(3000)}},
    "tsconfig.json": '{\n  // strict\n  "compilerOptions": {"strict": true,},\n}',
    "mkdocs.yml": "site_name: Mechs\nmarkdown_extensions:\n  - emoji: !!python/name:a.b\n",
    "pods.yaml": "kind: Pod\napiVersion: v1\n---\nkind: Service\napiVersion: v1\n",
    "module.json": {"id": "m", "title": "M", "system": "dnd5e", "version": "1", "authors": []},
    "actor.json": {"name": "Karich", "type": "npc", "img": "", "system": {"hp": 1}, "flags": {}},
    "club.json": {"system": "lorica", "version": "club-1.0.0", "extends": "1.0.0"},
    "report.json": library.evaluate(karich()),
    "results.json": {"results": [library.evaluate(karich())]},
    "long.json": [library.evaluate(karich())] * 100,
    "world.json": {"id": "w", "title": "W", "system": "gurps", "version": "1", "authors": []},
    "quality.json": [{"description": 'Unknown key "system lorica".', "check_name": "unknown-key"}],
    "tags.json": ["light", "heavy"],
}


def test_it_gives_the_librarys_findings_for_every_design():
    designs = list(every_design().values())
    write({f"{number:04}.json": design for number, design in enumerate(designs)})
    for design, file in zip(designs, checked(".", exits=1)["files"], strict=True):
        report = library.evaluate(design)
        assert file["valid"] == report["valid"]
        found = [(each["code"], each["pointer"], each["message"]) for each in file["findings"]]
        found = [each for each in found if each[0] != "name-taken"]
        wanted = [(each["code"], each["pointer"], each["message"]) for each in report["findings"]]
        assert sorted(found) == sorted(wanted)


def test_the_examples_are_legal():
    assert checked(ROOT / "examples")["summary"]["legal"] >= len(examples())


def test_in_a_folder_it_passes_over_what_is_no_design():
    unseen = dict.fromkeys((".github/a.yml", "node_modules/a.json", "env/a.json", "._a.json"), "{")
    write(OTHER_FILES | unseen | {"env/pyvenv.cfg": "", "a/b/KARICH.JSON": karich(), "a.md": "#"})
    os.mkfifo("pipe.json")
    report = checked(".")
    assert [file["path"] for file in report["files"]] == ["a/b/KARICH.JSON"]
    assert sorted(report["passed_over"]) == sorted(OTHER_FILES)
    summary = "Checked 1 design: 1 legal. Passed over 14 other files.\n"
    assert mechwright("check", ".").stdout == summary


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.json", '{"system": "lorica", "name": "A",}', "syntax"),
        ("a.json", '{"name": "A", "structural_points": 5 "engine": "engine-250"}', "syntax"),
        ("a.json", '{"name": "Cut sho', "syntax"),
        ("a.json", "{ not json", "syntax"),
        ("a.json", "{“system”: “lorica”}", "syntax"),
        ("a.json", "", "empty"),
        ("a.json", '{"system": "lorica", "name": "Zoë"}'.encode("cp1252"), "bad-encoding"),
        ("a.json", karich(notes="x" * 300_000), "too-large"),
        ("a.json", karich(system="lorika"), "unknown-system"),
        ("a.json", {"name": "A", "structural_points": 5, "engine": "engine-250"}, "missing-key"),
        ("a.json", {"System": "lorica", "Name": "A", "Engine": "engine-250"}, "missing-key"),
        ("a.json", [karich()], "wrong-type"),
        ("a.yml", "system:lorica\nname:A\n", "wrong-type"),
        ("a.yaml", "name: A\nweapons:\n\t- samd-4\n", "syntax"),
        ("a.yaml", IMMOBILE + "version: 2\nextends: base.yaml\n", "unknown-key"),
        ("a.json", karich(service_version="1.0.0"), "unknown-key"),
        ("a.yaml", IMMOBILE + "notes: |\n added: a\n removed: b\n changed: c\nx: [", "syntax"),
        ("a.yaml", "sytem: lorica\nname: A\n", "missing-key"),
        ("a.yaml", "system: Lorika\nname: A\nauthor: Me\ndate: today\n", "unknown-system"),
        ("a.json", {"designs": [karich()]}, "missing-key"),
        ("a.json", {"mech": karich()}, "missing-key"),
        ("a.yaml", UNDERPOWERED + "---\n" + IMMOBILE, "syntax"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_in_a_folder_it_never_passes_over_a_broken_design(name, content, code):
    write({name: content, "z.json": karich()})
    report = checked(".", exits=1)
    assert [file["verdict"] for file in report["files"]] == ["unreadable", "legal"]
    assert report["files"][0]["findings"][0]["code"] == code


def test_a_named_file_is_a_design_unless_told_otherwise():
    write(OTHER_FILES)
    assert places(checked("package.json", exits=1)) == [("package.json", 2, 11, "missing-key")]
    assert checked("--designs-only", "package.json")["summary"]["checked"] == 0


def test_a_file_is_checked_once_and_a_broken_link_is_reported():
    write({"a/k.json": karich()})
    Path("a/same.json").symlink_to("k.json")
    Path("a/loop").symlink_to("..")
    Path("a/lost.json").symlink_to("gone.json")
    report = checked("a", "./a/k.json", ".", exits=1)
    verdicts = [(file["path"], file["verdict"]) for file in report["files"]]
    assert verdicts == [("a/k.json", "legal"), ("a/lost.json", "unreadable")]


@pytest.mark.parametrize("glob", ["drafts", "./mechs/drafts/", "*.yaml", "mechs/*/bad.*"])
def test_exclude(glob):
    write({"mechs/drafts/bad.yaml": UNDERPOWERED, "mechs/no-drafts/k.json": karich()})
    assert checked(".", "mechs/drafts/bad.yaml", "--exclude", glob)["summary"]["checked"] == 1


def test_what_render_writes_is_not_taken_for_a_design():
    write({"k.json": karich()})
    for name in (name for name, each in FORMATS.items() if each.suffix.endswith(".json")):
        mechwright("render", "k.json", "--format", name, "-o", f"{name}.json")
    report = checked(".")
    assert report["summary"]["checked"] == 1
    assert "sheet.json" in report["passed_over"]


def test_its_own_reports_are_not_taken_for_designs():
    write({"k.json": karich()})
    for _ in range(2):
        with Path("out.json").open("wb") as out:
            result = program("check", ".", "--format=json", "--report=gitlab=q.json", stdout=out)
        assert result.returncode == 0
    assert checked(".")["passed_over"] == ["out.json", "q.json"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.json"], "does not exist"),
        (["others"], "Found no design to check. Passed over 1 other file."),
        (["a.yaml", "--catalog", "lorica=9.9.9"], "It has 1.0.0 and 1.1.0"),
        (["a.yaml", "--catalog", "lorika=1.0.0"], "Did you mean lorica?"),
        (["a.yaml", "--catalogs", "club"], "club-1.0.0.json:"),
        (["a.yaml", "--report", "sarif"], "FORMAT=FILE"),
        (["a.yaml", "--report", "sarif=a.yaml/b"], "could not be written"),
        (["a.yaml", "--report", "json=a.yaml"], "would overwrite"),
        (["-", "--fix"], "--fix works on files"),
    ],
)
def test_exit_2_when_it_cannot_run(arguments, message):
    write({"a.yaml": IMMOBILE, "others/b.json": {}, "club/lorica/club-1.0.0.json": "{,}"})
    assert message in mechwright("check", *arguments, exits=2).stderr
    assert Path("a.yaml").read_text() == IMMOBILE


def test_strict_fails_on_warnings_but_not_on_notes():
    write({"turret.yaml": IMMOBILE, "notes.json": examples()["lorica/hastatus"]})
    assert checked(".")["passed"]
    report = checked("turret.yaml", "--strict", "--min-severity", "error", exits=1)
    assert report["files"][0]["verdict"] == "legal"
    assert [each["code"] for each in report["files"][0]["findings"]] == ["lorica/immobile"]
    assert checked("notes.json", "--strict")["summary"]["notes"] > 0


def test_waivers():
    write({"a.yaml": UNDERPOWERED + "waive: [{code: lorica/power-deficit, reason: Docked}]"})
    assert "= Waived: Docked" in mechwright("check", "a.yaml", "--strict").stdout
    assert checked("a.yaml", "--no-waivers", exits=1)["summary"]["errors"] == 1


def test_a_default_catalog_and_a_groups_own():
    write({"a.yaml": UNDERPOWERED})
    write(club_catalog(id="engine-250", rating=900), "club")
    choice = ("--catalog", "lorica=club-1.0.0")
    assert checked(".", *choice, "--catalogs", "club")["summary"]["legal"] == 1
    assert checked(".", *choice, env={"MECHWRIGHT_CATALOGS": "club"})["summary"]["legal"] == 1
    assert places(checked(".", "--catalog=1.0.0", exits=1)) == [("a.yaml", 4, 9, "unknown-part")]


def test_text_shows_the_line_and_marks_the_value():
    write({"a.yaml": UNDERPOWERED})
    assert mechwright("check", "a.yaml", "--min-severity=error", exits=1).stdout == (
        "a.yaml:4:9: error: The parts use 483 power; the engine gives 250, which is 233 short. "
        "[lorica/power-deficit]\n"
        "    4 | engine: engine-250\n"
        "      |         ^^^^^^^^^^\n"
        "      = Fix: Use Engine 500, the cheapest engine that covers the power.\n"
        "\n"
        "Checked 1 design: 1 illegal. Found 1 error, 1 note. --fix can try 1 fix.\n"
    )


def test_text_shows_only_part_of_a_long_line():
    design = {"notes": "漢" * 5000, **karich(engine="nope"), "$schema": "x" * 5000}
    write({"a.json": json.dumps(design | {"notes": "漢" * 5000}, ensure_ascii=False)})
    _, line, carets, *_ = mechwright("check", "a.json", exits=1).stdout.splitlines()
    assert len(line) < 200
    shown = line.replace("漢", "..")  # it takes two cells
    assert shown[carets.index("^") : len(carets)] == '"nope"'


def test_colour_and_progress_are_for_a_terminal():
    write({f"{number}.json": karich(name=str(number)) for number in range(200)})
    piped = program("check", ".")
    assert (piped.stdout, piped.stderr) == (b"Checked 200 designs: 200 legal.\n", b"")
    assert "\x1b[32m" in mechwright("check", "0.json", env={"FORCE_COLOR": "1"}).stdout

    def on_a_terminal(*arguments, **env):
        ours, theirs = pty.openpty()
        program("check", *arguments, stdout=theirs, stderr=theirs, env=env)
        os.write(theirs, b"END")
        seen = b""
        while not seen.endswith(b"END"):
            seen += os.read(ours, 1 << 16)
        os.close(ours)
        os.close(theirs)
        return seen

    seen = on_a_terminal(".")
    assert b"200/200" in seen
    assert b"\x1b[32m" in seen
    assert b"\x1b" not in on_a_terminal("0.json", NO_COLOR=1)


@pytest.mark.parametrize("command", ["check", "render", "explain", "convert", "upgrade"])
def test_it_needs_no_server_code_and_no_particular_code_page(command):
    write({"漢.yaml": UNDERPOWERED.replace("Glutton", "漢 🤖")})
    result = program(
        command, "漢.yaml", python=["-Ximporttime"], env={"PYTHONIOENCODING": "cp1252"}
    )
    assert result.returncode == (command == "check")
    assert ("÷" if command == "explain" else "漢") in result.stdout.decode()
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.decode().splitlines()}
    assert "click" in imported
    assert not imported & {"flask", "werkzeug", "gunicorn", "requests", "apispec"}


def test_one_json_design_loads_only_its_own_system():
    write({"k.json": karich()})
    imported = program("check", "k.json", python=["-Ximporttime"]).stderr.decode()
    loaded = [id_ for id_ in SYSTEM_IDS if f"systems.{id_.partition('-')[0]}." in imported]
    assert loaded == ["lorica"]
    assert "yaml" not in imported


def test_a_fault_of_ours_in_one_design_stops_no_other(monkeypatch):
    monkeypatch.setattr("mechwright.systems.lorica.presentation.one_line", only_karich)
    write({"a.yaml": IMMOBILE, "k.json": karich()})
    report = checked(".", exits=1)
    assert places(report) == [("a.yaml", 2, 7, "internal-error")]
    assert report["summary"]["legal"] == 1


def test_trouble_of_the_machines_is_no_verdict_and_no_traceback(server):
    write({"k.json": karich()})
    with Path("/dev/full").open("wb") as full:
        no_room = program("check", "k.json", stdout=full)
    port_taken = program("serve", "--port", server.url.rpartition(":")[2])
    for result, cause in ((no_room, b"No space left"), (port_taken, b"already in use")):
        assert (result.returncode, cause in result.stderr) == (2, True)
        assert b"Traceback" not in result.stderr
    assert b"[empty]" in program("check", "-", preexec_fn=lambda: os.close(0)).stdout


@pytest.mark.parametrize("report", ["text", "json", "sarif", "junit", "gitlab"])
def test_no_report_holds_a_command_for_a_ci_runner(report):
    words = "##[error]a ###vso[task.complete]"
    write({f"{words}.json": karich(engine=words)})
    printed = mechwright("check", ".", "--format", report, exits=1).stdout
    assert "##[" not in printed
    assert "##vso[" not in printed
    if report == "json":
        assert json.loads(printed)["files"][0]["path"] == f"{words}.json"
    if report == "junit":
        assert ElementTree.fromstring(printed)[0][0].get("file") == f"{words}.json"


def test_nor_does_the_reason_that_it_cannot_run():
    write({"k.json": karich(), "club/lorica/a\n::error::##[b].json": "{}"})
    said = mechwright("check", "k.json", "--catalogs", "club", exits=2).stderr
    assert "\n::" not in said
    assert "##[" not in said
