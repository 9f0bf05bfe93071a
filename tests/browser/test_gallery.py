"""The static site that `mechwright gallery` writes, opened from its folder."""

import base64
import json
from pathlib import Path

import pytest

from tests.support.cases import examples, karich
from tests.support.command import DUNLIN, mechwright, write

NASTY = "<img src=x onerror=alert(1)> ' \" </script>"
DOT = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")
NOTES = "First line\nSecond line"


@pytest.fixture
def site(tmp_path, monkeypatch, server):
    monkeypatch.chdir(tmp_path)
    files = {
        "karich.json": karich(author="Zoë", tags=["line"], image="art/k.gif", notes=NOTES),
        "nasty.json": karich(name=NASTY, author=NASTY, tags=[NASTY], notes=NASTY),
        "velite.json": examples()["lorica/velite"] | {"tags": ["scout", "line"]},
        "index.json": examples()["gurps-mecha/combiner-revised"],
        "dunlin.mtf": DUNLIN,
        "art/k.gif": DOT,
        "mechwright.toml": '[[league]]\nname = "Cup"\nexpect = {move = {min = 9}}\n',
    }
    write(files, "mechs")
    mechwright("gallery", "mechs", "-o", "site", "--workbench", server.url)
    return (tmp_path / "site" / "index.html").as_uri()


def names(page):
    return page.locator(".card h2").all_text_contents()


def test_the_index_searches_filters_and_sorts(page, site):
    page.goto(site)
    assert len(names(page)) == 5
    page.get_by_label("Search").fill("zoe")
    assert names(page) == ["Karich"]
    page.get_by_label("Search").fill("")
    page.select_option("[name=tag]", "line")
    page.select_option("[name=sort]", "Tons")
    assert names(page) == ["Velite", "Karich"]
    page.select_option("[name=order]", "descending")
    page.get_by_role("link", name="Velite").click()
    page.go_back()
    assert names(page) == ["Karich", "Velite"]
    page.select_option("[name=verdict]", "Illegal")
    assert names(page) == ["Karich"]


def test_a_page_has_what_the_design_says_of_itself(page, site, server):
    page.goto(site)
    page.get_by_role("link", name="Karich").click()
    assert page.locator("img").evaluate("image => image.decode().then(() => image.width)") == 1
    assert page.inner_text(".notes") == NOTES
    assert "Cup: move is 8; expected at least 9." in page.inner_text("main")
    link = page.get_by_role("link", name="Open in the workbench").get_attribute("href")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    design = json.loads(Path(download.value.path()).read_bytes())
    assert design["author"] == "Zoë"
    assert server.evaluate(link) == server.evaluate(design)
    page.get_by_role("link", name="Record sheet").click()
    assert page.inner_text("h1") == "Karich"


def test_every_page_fits_a_phone_without_script_and_keeps_text_as_text(browser, site):
    options = {"java_script_enabled": False, "viewport": {"width": 320, "height": 600}}
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.goto(site)
        assert NASTY in names(page)
        assert page.locator("form").is_hidden()
        for path in [Path("site/index.html"), *Path("site/designs").iterdir()]:
            page.goto(path.resolve().as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") <= 320, path
            assert page.locator("[onerror]").count() == 0


def test_a_later_run_removes_only_its_own_stale_pages(site):
    write({"site/designs/mine.html": "Mine", "own/index.html": "Mine"})
    Path("mechs/velite.json").unlink()
    mechwright("gallery", ".", "-o", "own", exits=2)
    mechwright("gallery", "mechs", "-o", "site")
    assert not list(Path("site").rglob("velite*"))
    assert Path("site/designs/mine.html").read_text() == Path("own/index.html").read_text()


@pytest.mark.parametrize(
    "image", ["../../private.gif", "link.gif", "javascript:alert(1)", "a.json", "gone.png", "a\0"]
)
def test_an_image_that_will_not_do_is_left_out(tmp_path, monkeypatch, image):
    write({"private.gif": DOT, "club/mechs/a.json": karich(image=image)}, tmp_path)
    (tmp_path / "club/mechs/link.gif").symlink_to(tmp_path / "private.gif")
    monkeypatch.chdir(tmp_path / "club")
    assert "is left out" in mechwright("gallery", "mechs", "-o", "site").stderr
    assert "<img" not in Path("site/index.html").read_text(encoding="utf-8")
    assert not Path("site/pictures").exists()


def test_a_page_in_another_script_keeps_its_address_when_a_design_is_added(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write({"mechs/Ястреб.json": karich(name="Ястреб")})
    mechwright("gallery", "mechs", "-o", "site")
    [page] = Path("site/designs").iterdir()
    write({"mechs/Беркут.json": karich(name="Беркут")})
    mechwright("gallery", "mechs", "-o", "site")
    assert "<h1>Ястреб</h1>" in page.read_text(encoding="utf-8")
