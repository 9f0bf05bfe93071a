"""Input as people save it gives the clean result. Bad input gets a problem with place and cause."""

import json

import pytest
import yaml

from tests.support.cases import karich
from tests.support.server import problem_in

YAML = "application/yaml"
CLEAN = karich(name="Kärich 鋼 🤖")


def with_points(numeral):
    return json.dumps(karich(structural_points="POINTS")).replace('"POINTS"', numeral)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    ("media_type", "text"),
    [
        ("application/json", json.dumps(CLEAN, indent=2, ensure_ascii=False)),
        (YAML, yaml.safe_dump(CLEAN, allow_unicode=True)),
    ],
    ids=["json", "yaml"],
)
def test_any_encoding_and_line_ending(server, media_type, text, encoding, newline):
    answer = server.send(text.replace("\n", newline).encode(encoding), media_type)
    assert answer.json() == server.evaluate(CLEAN)


@pytest.mark.parametrize("media_type", ["application/x-www-form-urlencoded", "text/plain", None])
def test_a_body_is_json_unless_it_says_otherwise(server, media_type):
    assert server.send(json.dumps(karich()), media_type).json()["stats"]["move"] == 8


@pytest.mark.parametrize("numeral", ['"75"', '" 75 "', "75.0", "7.5e1", '"75.000000000000000"'])
def test_any_honest_spelling_of_a_number(server, numeral):
    assert server.send(with_points(numeral)).json()["stats"]["structural_points"] == 75


@pytest.mark.parametrize(
    ("numeral", "code"),
    [
        ("75.9", "not-whole"),
        ("-1", "invalid-value"),
        ("true", "wrong-type"),
        ("null", "missing-key"),
        ('"1_0"', "wrong-type"),
        ('"1,000"', "wrong-type"),
        ('"\u0667\u0665"', "wrong-type"),
        ("NaN", "out-of-range"),
        ("-Infinity", "out-of-range"),
        ("1e999", "out-of-range"),
        ("1e" + "9" * 30, "out-of-range"),
        ("1000000000001", "out-of-range"),
        (str(2**64 + 1), "out-of-range"),
        ("9" * 5000, "out-of-range"),
        ('"' + "9" * 200_000 + 'x"', "wrong-type"),
        ("1e-5000000", "too-precise"),
        ("75.0000000000001", "too-precise"),
    ],
    ids=lambda value: value[:20],
)
def test_a_number_is_never_changed_to_fit(server, numeral, code):
    [error] = problem_in(server.send(with_points(numeral)), 422)
    assert (error["code"], error["pointer"]) == (code, "/structural_points")


@pytest.mark.parametrize(
    ("changes", "code", "pointer", "meant"),
    [
        ({"sheild": "shield-8"}, "unknown-key", "/sheild", "shield"),
        ({"homebrw": []}, "unknown-key", "/homebrw", "homebrew"),
        ({"Engine": "engine-2000"}, "unknown-key", "/Engine", "engine"),
        ({"weapons": [{"id": "samd-4", "cont": 2}]}, "unknown-key", "/weapons/0/cont", "count"),
        ({"weapons": ["samd-4", "lazer-m-viii"]}, "unknown-part", "/weapons/1", "laser-m-viii"),
        ({"weapons": [{"id": "sand-4"}]}, "unknown-part", "/weapons/0/id", "samd-4"),
        ({"system": "lorika"}, "unknown-system", "/system", "lorica"),
    ],
)
def test_an_unknown_name_gets_the_nearest_known(server, changes, code, pointer, meant):
    answer = server.post("/v1/evaluate", karich(**changes))
    [error] = problem_in(answer, 422)
    assert (error["code"], error["pointer"], error["suggestions"][0]) == (code, pointer, meant)
    assert "stats" not in answer.json()


@pytest.mark.parametrize(
    ("changes", "code", "pointer"),
    [
        ({"weapons": [{"id": "samd-4", "count": -1}]}, "invalid-value", "/weapons/0/count"),
        ({"weapons": [None]}, "wrong-type", "/weapons/0"),
        ({"weapons": ["samd-4"] * 501}, "too-many", "/weapons"),
        ({"weapons": [{"id": "samd-4", "count": 998}]}, "too-many", ""),
        ({"engine": ["engine-2000", "engine-2000"]}, "wrong-type", "/engine"),
        ({"name": "x" * 201}, "invalid-value", "/name"),
        ({"name": " "}, "invalid-value", "/name"),
        ({"system": None}, "missing-key", "/system"),
    ],
)
def test_a_wrong_shape(server, changes, code, pointer):
    [error] = problem_in(server.post("/v1/evaluate", karich(**changes)), 422)
    assert (error["code"], error["pointer"]) == (code, pointer)


def test_a_design_at_the_limits_is_taken(server):
    weapons = [{"id": "samd-4", "count": 498}, *["samd-4"] * 499]
    body = json.dumps(karich(name="x" * 200, weapons=weapons)).ljust(256 * 1024)
    assert server.send(body).json()["stats"]["missile_defense"] == 997 * 60
    problem_in(server.send(body + " "), 413)


def test_fifty_errors_are_listed_and_the_rest_counted(server):
    answer = server.post("/v1/evaluate", karich(weapons=[f"gun {n}" for n in range(500)]))
    assert len(problem_in(answer, 422)) == 50
    assert answer.json()["errors_omitted"] == 450


def test_an_answer_does_not_swell_a_long_key(server):
    answer = server.post(
        "/v1/evaluate", karich(expect={"k" * 100_000: dict.fromkeys(map(str, range(9000)), 1)})
    )
    problem_in(answer, 422)
    assert len(answer.content) < 256 * 1024


@pytest.mark.parametrize(
    ("media_type", "text", "line", "column", "cause"),
    [
        (None, '{\n  "a": 1,\n}', 2, 9, "trailing comma"),
        (None, '{\n  // why\n  "a": 1}', 2, 3, "comments"),
        (None, "{'a': 1}", 1, 2, "double quotes"),
        (None, '{"a": [1', 1, 9, "stops too soon"),
        (None, "system: lorica", 1, 1, "application/yaml"),
        (None, "", 1, 1, "empty"),
        (None, '{\n"a": "é"}'.encode("cp1252"), 2, 7, "UTF-8"),
        (YAML, "a:\n\tb: 1", 2, 1, "tab"),
        (YAML, "# nothing", 1, 1, "no data"),
        (YAML, "a: 1\na: 2", 2, 1, "twice"),
        (YAML, "a: 1\n---\nb: 2", 2, 1, "one design"),
        (YAML, "a: *nowhere", 1, 4, "anchor"),
        (YAML, "a: &self [*self]", 1, 11, "anchor"),
        (YAML, "é: \x07", 1, 4, "control character"),
        (YAML, "a: !!python/name:os.getcwd", 1, 4, "tag"),
        (YAML, "a: " + "[" * 40 + "]" * 40, 1, 35, "32 levels"),
    ],
    ids=range(16),
)
def test_unreadable_text_gets_its_line_and_cause(server, media_type, text, line, column, cause):
    [error] = problem_in(server.send(text, media_type), 400)
    assert (error["line"], error["column"]) == (line, column)
    assert cause in error["detail"]


@pytest.mark.parametrize(
    ("text", "code", "pointer"),
    [
        ('{"weapons": [{"id": "a", "id": "b"}]}', "duplicate-key", "/weapons/0/id"),
        ('{"name": "\\udc00"}', "bad-encoding", "/name"),
        ('{"a": ' * 33 + "1" + "}" * 33, "too-deep", "/a" * 32),
        ("[" * 100_000, "too-deep", ""),
    ],
    ids=range(4),
)
def test_json_that_a_plain_parser_would_let_through(server, text, code, pointer):
    [error] = problem_in(server.send(text), 400)
    assert (error["code"], error["pointer"]) == (code, pointer)


@pytest.mark.parametrize("name", ["No", "007", "1.50", "true", "2026-01-01", "1:30", "0x1F"])
def test_a_yaml_name_stays_as_typed(server, name):
    text = f"system: lorica\nname: {name}\nstructural_points: 075\nengine: engine-2000"
    report = server.send(text, YAML).json()
    assert (report["name"], report["stats"]["structural_points"]) == (name, 75)


def test_yaml_aliases_and_merges(server):
    text = """
        {system: lorica, name: Twin, structural_points: 10, engine: engine-2000,
         weapons: [&pair {id: samd-4, count: 2}, *pair, {<<: *pair, count: 1}]}
    """
    assert server.send(text, YAML).json()["stats"]["missile_defense"] == 5 * 60
