"""`check --fix`, and the edits under it."""

import codecs
import json
import os
import resource
import stat
from pathlib import Path

import jsonpatch
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import mechwright as library
from mechwright.core.results.findings import removing, replacing, setting
from mechwright.documents import JSON, YAML
from mechwright.editing.patching import Declined, patched
from mechwright.editing.saving import save
from mechwright.pipeline import Settings
from tests.support.cases import codes, every_design, karich
from tests.support.command import UNDERPOWERED, checked, mechwright, program, write

# With its compartment it uses 483 power. Engine 500 covers that, but leaves 17 to move 248 tons.
# Engine 750 leaves 267 to move 253.
BEFORE = """\
# Zoë's mech 🤖
name:    No        # really
engine: 'engine-250'   # too small?
system: lorica

pilot_compartments: "0"
structural_points: 50
weapons:
    -   {id: laser-m-viii,   count: 20}  # zap
"""
AFTER = BEFORE.replace("engine-250", "engine-750").replace('"0"', '"1"')
FIXABLE = {
    name: design
    for name, design in every_design().items()
    if any("fix" in each and "waived" not in each for each in library.evaluate(design)["findings"])
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
    ],
)
def test_only_the_values_change(mark, encoding, newline):
    write({"a.yaml": mark + BEFORE.replace("\n", newline).encode(encoding)})
    [file] = checked("a.yaml", "--fix")["files"]
    assert Path("a.yaml").read_bytes() == mark + AFTER.replace("\n", newline).encode(encoding)
    cured = ["lorica/no-pilot-compartment", "lorica/power-deficit", "lorica/immobile"]
    assert [each["code"] for each in file["fixed"]] == cured


def test_a_shorthand_beside_the_change_is_kept():
    text = """\
system: gurps-mecha
name: Roadrunner
tl: 10
locations: [{kind: body}, {kind: leg, count: 2, motive_kw: 20}, {kind: wheels, motive_kw: 40},
  {kind: wing, count: 2}]
modes:
  - {name: robot, folded: [wing]}
  - {name: car, folded: [wing, leg]}
"""
    write({"a.yaml": text})
    mechwright("check", "a.yaml", "--fix", exits=None)
    assert "{name: robot, folded: [wing, wheels]}" in Path("a.yaml").read_text()


def test_links_and_modes_are_kept_and_a_sound_file_is_not_touched():
    write({"real/a.yaml": BEFORE, "k.json": karich()})
    Path("real/a.yaml").chmod(0o640)
    Path("link.yaml").symlink_to("real/a.yaml")
    sound = Path("k.json").stat()
    assert "Applied 3 fixes." in mechwright("check", "link.yaml", "k.json", "--fix").stdout
    assert Path("link.yaml").is_symlink()
    assert Path("real/a.yaml").read_text(encoding="utf-8") == AFTER
    assert stat.S_IMODE(Path("real/a.yaml").stat().st_mode) == 0o640
    assert Path("k.json").stat().st_ino == sound.st_ino
    assert [path.name for path in Path("real").iterdir()] == ["a.yaml"]


def test_a_file_of_another_owner_keeps_its_owner_and_group(monkeypatch):
    def refuse(*_):
        raise PermissionError

    write({"a.yaml": BEFORE})
    inode = Path("a.yaml").stat().st_ino
    # As for anyone but root, when the file is not theirs.
    monkeypatch.setattr(os, "chown", refuse)
    mechwright("check", "a.yaml", "--fix")
    assert Path("a.yaml").read_text(encoding="utf-8") == AFTER
    assert [path.stat().st_ino for path in Path().iterdir()] == [inode]


def test_a_full_disk_loses_nothing():
    write({"a.yaml": BEFORE})
    result = program(
        "check",
        "a.yaml",
        "--fix",
        python=["-B"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40)),
    )
    assert result.returncode == 1
    assert b"Not applied: The file could not be written" in result.stdout
    assert b"Applied" not in result.stdout
    assert Path("a.yaml").read_text(encoding="utf-8") == BEFORE
    assert [path.name for path in Path().iterdir()] == ["a.yaml"]


def test_a_file_that_is_read_only_or_was_edited_meanwhile_is_left():
    write({"a.yaml": "edited"})
    with pytest.raises(Declined, match="was changed"):
        save(Path("a.yaml"), b"as read", b"new")
    Path("a.yaml").chmod(0o444)
    if os.geteuid():  # nothing is read-only to root
        with pytest.raises(Declined, match="read-only"):
            save(Path("a.yaml"), b"edited", b"new")
    assert Path("a.yaml").read_text() == "edited"


@pytest.mark.parametrize("more", [[], ["--no-waivers"]])
def test_a_waived_finding_is_not_fixed(more):
    text = UNDERPOWERED + "waive: [{code: lorica/power-deficit, reason: Docked}]\n"
    write({"a.yaml": text})
    mechwright("check", "a.yaml", "--fix", *more, exits=len(more))
    assert Path("a.yaml").read_text() == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        # It costs 2,500 + 300 + 81,250 + 20 × 179,000 now, and more with a larger engine.
        (UNDERPOWERED + "expect: {cost: {max: 3664050}}", "add the error expectation-missed"),
        (UNDERPOWERED.replace(": engine-", ": &e engine-") + "notes: *e", "YAML anchor"),
    ],
)
def test_a_fix_that_would_do_harm_is_declined(text, reason):
    write({"a.yaml": text})
    [file] = checked("a.yaml", "--fix", exits=1)["files"]
    assert reason in file["findings"][0]["fix_declined"]
    assert Path("a.yaml").read_text() == text


def test_fixes_that_shift_a_list_do_not_disturb_each_other():
    text = (
        "system: lamtech\nname: Old\ntons: 50\nengine: {rating: 200}\n"
        "waive: [{code: lamtech/underweight, reason: unfinished}]\n"
        "armor:\n  head: 12  # thick\n  left_arm: 20\n"
        "equipment:\n"
        "  - {id: srm-6-ammo, location: left_torso}  # spare\n"
        "  - {id: medium-laser, location: left_arm}\n"
        "  - id: machine-gun-ammo-half\n    location: right_torso\n"
    )
    write({"a.yaml": text})
    mechwright("check", "a.yaml", "--fix")
    # A head holds 9 points, and the arm of a 50-ton mech twice its structure of 8.
    assert Path("a.yaml").read_text() == (
        "system: lamtech\nname: Old\ntons: 50\nengine: {rating: 200}\n"
        "waive: [{code: lamtech/underweight, reason: unfinished}]\n"
        "armor:\n  head: 9  # thick\n  left_arm: 16\n"
        "equipment:\n"
        "  # spare\n"
        "  - {id: medium-laser, location: left_arm}\n"
    )


@pytest.mark.slow
@pytest.mark.parametrize("design", FIXABLE.values(), ids=FIXABLE)
def test_every_fix_of_every_case_can_be_written_in_every_layout(design):
    commented = yaml.safe_dump(design, sort_keys=False, width=10**6).replace("\n", "  # c\n")
    write(
        {
            "block.yaml": commented,
            "flow.yaml": yaml.safe_dump(design, default_flow_style=True),
            "indented.json": design,
            "one-line.json": json.dumps(design),
        }
    )
    before = library.evaluate(design)
    result = mechwright("check", ".", "--fix", "--format=json", exits=None)
    files = json.loads(result.stdout)["files"]
    assert all(file["fixed"] == files[0]["fixed"] for file in files)
    assert not any("by hand" in each.get("fix_declined", "") for each in files[0]["findings"])
    results = [yaml.safe_load(Path(file["path"]).read_bytes()) for file in files]
    assert all(each == results[0] for each in results)
    assert Path("block.yaml").read_text().count("# c") == commented.count("# c")
    after = library.evaluate(results[0])
    assert set(codes(after, "error")) <= set(codes(before, "error"))
    assert files[0]["fixed"] or any("fix_declined" in each for each in files[0]["findings"])


def edit(text, *patch, file_type=YAML):
    return patched(text.encode(), file_type, patch, Settings()).decode()


@pytest.mark.parametrize(
    ("before", "operation", "after"),
    [
        ("a: 1  # c\n", setting("/b", "no"), 'a: 1  # c\nb: "no"\n'),
        ("a:\n    b: 1", setting("/a/c", [1, "x y"]), "a:\n    b: 1\n    c: [1, x y]"),
        ("a:  # c\nb: 1\n", setting("/a", 2), "a: 2  # c\nb: 1\n"),
        ("a: &x !!str old\n", setting("/a", "new"), "a: &x !!str new\n"),
        ("a:\n  b: 1 # c\n  c: 2\n", setting("/a", {"b": 1, "c": 3}), "a:\n  b: 1 # c\n  c: 3\n"),
        ("a:\n- x # c\n- y\n", removing("/a/0"), "a:\n# c\n- y\n"),
        ("a:\n- x # c\nb: 1\n", removing("/a/0"), "a: [] # c\nb: 1\n"),
        ("a:\n- b: 1 # c\n  d: 2\n", removing("/a/0/b"), "a:\n# c\n- d: 2\n"),
        ("a:\n-  b: 1\n", setting("/a/-", {"b": 2, "c": 3}), "a:\n-  b: 1\n-  b: 2\n   c: 3\n"),
        ("a:\n  - x\n", setting("/a/0", "w"), "a:\n  - w\n  - x\n"),
        ("a: [\n  x # c\n]\n", setting("/a/1", "z"), "a: [\n  x, # c\n  z\n]\n"),
        ("a: [x, '#', z]\n", removing("/a/1"), "a: [x, z]\n"),
        ("a: |\n  # text\n\nb: 1\n", removing("/a"), "b: 1\n"),
        ("a: >- # c\n  x # text\nb: 1\n", replacing("/a", "z"), "# c\na: z\nb: 1\n"),
        ("b: 1\na: | # c\n  x\n", removing("/a"), "b: 1\n# c\n"),
        ("a: &x # c\n  old\n", replacing("/a", "z"), "a: &x # c\n  z\n"),
        ("a: &x 1\nb: *x\n", replacing("/b", 2), "a: &x 1\nb: 2\n"),
        (
            "a: &x {k: 1}\nb:\n  <<: *x\n",
            replacing("/b/k", 2),
            "a: &x {k: 1}\nb:\n  <<: *x\n  k: 2\n",
        ),
    ],
)
def test_yaml_edits(before, operation, after):
    assert edit(before, operation) == after
    assert edit(before.replace("\n", "\r\n"), operation) == after.replace("\n", "\r\n")


@pytest.mark.parametrize(
    ("before", "operation", "after"),
    [
        ('{\n\t"a": 1.50\n}', setting("/b", "é"), '{\n\t"a": 1.50,\n\t"b": "é"\n}'),
        ('{\n  "a": 1,\n  "b": [\n  ]\n}', removing("/b"), '{\n  "a": 1\n}'),
        ('{"a": [], "b": "7"}', setting("/a/-", {"c": True}), '{"a": [{"c": true}], "b": "7"}'),
        ('{"a": "\\u00e9", "b": "7"}', setting("/b", 8), '{"a": "\\u00e9", "b": "8"}'),
    ],
)
def test_json_edits(before, operation, after):
    assert edit(before, operation, file_type=JSON) == after


@pytest.mark.parametrize(
    "operation", [replacing("/a/k", 2), replacing("/b/k", 2), removing("/c/k"), removing("/a")]
)
def test_an_edit_that_would_reach_through_an_anchor_is_declined(operation):
    with pytest.raises(Declined, match="anchor"):
        edit("a: &x {k: 1}\nb: *x\nc: {<<: *x}\n", operation)


WORDS = st.sampled_from(["a", "b c", "no", "1.0", "it's", "x: y", "# z", "é", "[", "", "-"])
VALUES = st.recursive(
    WORDS | st.integers(-5, 5) | st.booleans() | st.none(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(WORDS.filter(len), inner, max_size=3)
    ),
    max_leaves=8,
)
LAYOUTS = [
    (JSON, json.dumps),
    (JSON, lambda data: json.dumps(data, indent="\t")),
    (YAML, lambda data: json.dumps(data, indent=2).replace("\n", " # c\n")),
    (YAML, lambda data: yaml.safe_dump(data).replace("\n", " # c\n")),
    (YAML, lambda data: yaml.safe_dump(data, indent=4, default_flow_style=None)),
]


@settings(max_examples=300)
@given(VALUES, VALUES, st.data())
def test_any_operation_on_any_layout(value, new, choose):
    data = json.loads(json.dumps({"first": 1, "value": value}))
    holder, pointer = data, ""
    while True:
        key = choose.draw(
            st.sampled_from([*holder] if isinstance(holder, dict) else range(len(holder)))
        )
        if not (
            isinstance(holder[key], dict | list) and holder[key] and choose.draw(st.booleans())
        ):
            break
        holder, pointer = holder[key], f"{pointer}/{key}"
    at, end = f"{pointer}/{key}", f"{pointer}/{'new' if isinstance(holder, dict) else '-'}"
    operations = [removing(at), replacing(at, new), setting(at, new), setting(end, new)]
    operation = choose.draw(st.sampled_from(operations))

    def as_text(tree):
        return yaml.load(json.dumps(tree, ensure_ascii=False), Loader=yaml.CBaseLoader)

    wanted = jsonpatch.JsonPatch([operation]).apply(data)
    for file_type, dump in LAYOUTS:
        text = edit(dump(data), operation, file_type=file_type)
        assert as_text(yaml.safe_load(text) if file_type is YAML else json.loads(text)) == as_text(
            wanted
        )
        assert text.count("# c") == dump(data).count("# c")
