"""`render`, `explain`, `convert` and `schema` give what the service gives."""

import json
from pathlib import Path

import pytest

from mechwright.formats import FORMATS
from mechwright.systems import SYSTEM_IDS
from tests.support.cases import examples, karich
from tests.support.command import UNDERPOWERED, mechwright, write


@pytest.mark.parametrize("name", FORMATS)
def test_render(server, name):
    write({"k.json": karich(name="Zoë 🤖")})
    served = server.post(f"/v1/render/{name}", karich(name="Zoë 🤖")).content
    assert mechwright("render", "k.json", "--format", name).stdout_bytes.strip() == served.strip()
    mechwright("render", "-", "--format", name, "-o", "out", input=Path("k.json").read_bytes())
    assert Path("out").read_bytes() == served


def test_render_marks_the_damage_of_a_state_or_a_unit(server):
    unit = {"design": "lorica/karich", "state": {"structural_points": 30}}
    write({"k.json": examples()["lorica/karich"], "state.json": unit["state"], "unit.json": unit})
    served = server.post("/v1/render/text", unit).text
    assert mechwright("render", "k.json", "--state", "state.json").stdout == served
    assert mechwright("render", "unit.json").stdout == served
    assert "Unknown key" in mechwright("render", "k.json", "--state", "unit.json", exits=2).stderr


def test_render_takes_a_formats_options(server):
    write({"k.json": karich()})
    arguments = ("render", "k.json", "--format", "foundry-actor")
    served = server.post("/v1/render/foundry-actor?game_system=ose", karich()).json()
    assert json.loads(mechwright(*arguments, "-O", "game_system=ose").stdout) == served
    assert "no option" in mechwright(*arguments, "-O", "colour=red", exits=2).stderr
    assert "NAME=VALUE" in mechwright(*arguments, "-O", "ose", exits=2).stderr
    assert "overwrite" in mechwright(*arguments, "-o", "./k.json", exits=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_convert_from_standard_input(server, encoding):
    for text, media_type in ((UNDERPOWERED, "application/yaml"), (json.dumps(karich()), "")):
        served = server.send(text, media_type, "/v1/convert").json()
        assert json.loads(mechwright("convert", "-", input=text.encode(encoding)).stdout) == served


def test_the_file_type_can_be_given():
    text = "{system: lorica, name: A, structural_points: 5, engine: engine-250}"
    mechwright("convert", "-", input=text, exits=1)
    assert '"name": "A"' in mechwright("convert", "-", "--file-type=yaml", input=text).stdout


@pytest.mark.parametrize("command", ["render", "explain", "convert"])
def test_an_unreadable_design_is_shown_with_its_place(command):
    result = mechwright(command, "-", input=UNDERPOWERED.replace("count", "cuont"), exits=1)
    assert result.stdout == ""
    assert result.stderr.startswith('<stdin>:7:5: error: Unknown key "cuont".')


def test_explain(server):
    write({"k.json": karich()})
    served = server.evaluate(karich(), explain="true")["explanations"]
    assert json.loads(mechwright("explain", "k.json", "--format=json").stdout) == served
    text = mechwright("explain", "k.json", "move").stdout
    assert text.startswith("move = 8\n")
    assert "floor(1902 ÷ 232)" in text
    chosen = json.loads(mechwright("explain", "k.json", "Armor Class", "--format=json").stdout)
    assert list(chosen) == ["armor_class.descending", "armor_class.ascending"]
    assert "Did you mean move" in mechwright("explain", "k.json", "moove", exits=2).stderr


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_schema(server, system):
    served = server.get(f"/v1/systems/{system}/schema").json()
    assert json.loads(mechwright("schema", system).stdout) == served


def test_the_schema_offers_the_chosen_catalogs_parts():
    schema = json.loads(mechwright("schema", "lorica", "--catalog", "1.0.0").stdout)
    assert schema["properties"]["engine"]["examples"] == ["engine-2000"]
    assert "Did you mean lorica" in mechwright("schema", "lorika", exits=2).stderr
