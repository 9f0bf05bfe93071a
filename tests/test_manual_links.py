"""Every link within the manual leads somewhere, and the README leads to every page."""

import re
from functools import cache
from itertools import pairwise
from urllib.parse import urlsplit

from markdown_it import MarkdownIt

from tests.support.needs import ROOT

README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


@cache
def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors_of(page):
    """As GitHub makes them from the headings."""
    pairs = pairwise(tokens_of(page))
    headings = [text.content for tag, text in pairs if tag.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """The file and the anchor of each relative link or picture."""
    for token in tokens_of(page):
        for child in token.children or []:
            if address := child.attrs.get("href") or child.attrs.get("src"):
                link = urlsplit(address)
                if not link.scheme:
                    yield (page.parent / (link.path or page.name)).resolve(), link.fragment


def test_every_relative_link_and_anchor_resolves():
    broken = [
        f"{page.name} -> {target.name}#{anchor}"
        for page in [README, *PAGES]
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert not broken, "\n".join(broken)


def test_the_readme_links_to_every_page():
    assert {page.resolve() for page in PAGES} <= {target for target, _ in links_of(README)}
