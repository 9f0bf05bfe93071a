"""`author`, `tags`, `image` and `notes`."""

import pytest

from tests.support.cases import examples, karich
from tests.support.renderings import HOSTILE_NAMES, READABLE, report_on, shown
from tests.support.server import problem_in

ABOUT = {
    "author": "Ada Quill",
    "tags": ["scout", "season 3"],
    "image": "art/lancer.png",
    "notes": "Built for\nthe long road.\n\nIt leaks.",
}
EACH_SYSTEM = ["lorica/karich", "lamtech/kestrel", "gurps-mecha/walker"]


@pytest.mark.parametrize("name", [*EACH_SYSTEM, "gurps-mecha/combiner-revised"])
def test_they_are_kept_and_change_no_stat(server, name):
    design = examples()[name] | ABOUT
    assert server.evaluate(design) == server.evaluate(examples()[name])
    code = server.post("/v1/share", design).json()["code"]
    for answer in (server.post("/v1/convert", design), server.get(f"/v1/shared/{code}/design")):
        assert {key: answer.json()[key] for key in ABOUT} == ABOUT


@pytest.mark.parametrize("format", READABLE)
@pytest.mark.parametrize("name", EACH_SYSTEM)
def test_sheets_show_them(name, format):
    text = shown(report_on(examples()[name] | ABOUT), format)
    for words in ("Ada Quill", "scout, season 3", "art/lancer.png", "Built for the long road."):
        assert words in text


@pytest.mark.parametrize("words", HOSTILE_NAMES)
def test_they_stay_text(words):
    report = report_on(karich(author=words, tags=[words], image=words, notes=words))
    for format in READABLE:
        assert shown(report, format).count("zz") >= 4


def test_tags_can_be_typed_with_commas(server):
    converted = server.post("/v1/convert", karich(tags="scout, season 3,")).json()
    assert converted["tags"] == ["scout", "season 3"]
    [error] = problem_in(server.post("/v1/evaluate", karich(tags="a," * 51)), 422)
    assert (error["code"], error["pointer"]) == ("too-many", "/tags")


def test_long_notes_are_cut_on_a_sheet():
    assert report_on(karich(notes="x" * 9000)).sheet().remarks == ["x" * 2000 + "…"]
