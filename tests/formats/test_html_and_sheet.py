"""What holds of the `html` and `sheet` formats without a browser."""

from html.parser import HTMLParser

import pytest

from mechwright.core import limits
from tests.support.cases import every_design, examples, is_subset, karich
from tests.support.renderings import render
from tests.support.spec import assert_described

TAGS = """html head meta title style body header footer section div h1 h2 p b i small span ul li
dl dt dd table thead tbody tr th td svg g polygon polyline path circle text tspan"""


class Page(HTMLParser):
    def __init__(self, design):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(render(design, "html"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def assert_inert(page):
    assert set(page.tags) <= set(TAGS.split())
    assert not [name for name in page.attributes if name.startswith(("on", "src", "href", "style"))]
    assert "url(" not in page.text


@pytest.mark.slow
def test_every_design_has_a_sheet_that_runs_and_loads_nothing():
    for design in every_design().values():
        assert_inert(Page(design))


def test_markup_in_a_part_stays_text():
    name = '"><script>1</script><a onclick=x>'
    gun = {"id": "gun", "kind": "slug-thrower", "name": name, "tons": 1, "cost": 1}
    gun |= {"damage": "1d6", "shots": 2}
    page = Page(karich(name=name, weapons=["gun"], homebrew=[gun]))
    assert_inert(page)
    # The title, heading, attack, ammunition, part and note; and twice in the statblock.
    assert page.text.count(name) == 8


def test_huge_design_draws_a_bounded_number_of_boxes():
    gun = {"id": "gun", "kind": "slug-thrower", "name": "Gun", "tons": 1, "cost": 1}
    gun |= {"damage": "1d6", "shots": limits.TRACK_BOXES}
    page = Page(
        karich(structural_points=500, weapons=[{"id": "gun", "count": 990}], homebrew=[gun])
    )
    assert page.tags.count("i") == limits.SHEET_BOXES
    # The structure and 19 guns take the 10,000.
    assert page.text.count("Left:") == 990 - 19


@pytest.mark.parametrize("name", examples())
def test_sheet_fits_the_api_description(server, name):
    answer = server.post("/v1/render/sheet", examples()[name])
    assert answer.status_code == 200
    assert_described(answer, "post", "/v1/render/sheet")


def test_sheet_has_karichs_figures(server):
    sheet = server.post("/v1/render/sheet", karich()).json()
    assert is_subset(
        {"label": "Move", "value": "8", "stat": "move", "number": 8}, sheet["figures"][2]
    )
    assert sheet["budgets"] == [{"label": "Power", "used": 98, "limit": 2000}]
    assert [each["roll"] for each in sheet["attacks"]] == ["4d10", "1d10*4", "1d20*6"]
    assert [mark["points_left"] for mark in sheet["tracks"][0]["marks"]] == [56, 37, 18]


def test_each_listed_format_renders_as_it_says(server):
    listing = server.get("/v1/formats")
    assert_described(listing, "get", "/v1/formats")
    assert {"text", "html", "sheet"} <= {each["name"] for each in listing.json()["formats"]}
    for each in listing.json()["formats"]:
        choices = [{o["name"]: choice} for o in each["options"] for choice in o["choices"]]
        for query in ({}, *choices):
            design = "gurps-mecha/walker" if "gurps" in query.values() else karich()
            if each["systems"] == ["lamtech"]:
                design = "lamtech/barbican"
            answer = server.post(f"/v1/render/{each['name']}", design, params=query)
            assert answer.headers["Content-Type"].partition(";")[0] == each["media_type"]
            assert answer.headers["Content-Disposition"].endswith(f'{each["suffix"]}"')
