"""Markdown, as a CommonMark parser with GitHub's tables reads it."""

import re
from collections import Counter

import pytest
from markdown_it import MarkdownIt

from mechwright.core.names import one_line
from tests.support.cases import karich
from tests.support.renderings import HOSTILE_NAMES, gurps_named_throughout, named_throughout, render

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def structure(markdown):
    tokens = (each for block in PARSER.parse(markdown) for each in (block, *(block.children or ())))
    return [token.type for token in tokens if token.type != "text"]


@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_name_adds_no_markup_and_loses_no_character(name):
    markdown = render(named_throughout(name), "markdown")
    assert structure(markdown) == structure(render(named_throughout("Plain"), "markdown"))
    heading = PARSER.parse(markdown)[1]
    assert "".join(child.content for child in heading.children) == one_line(name)
    # What GitHub and Discourse link or ping, over and above CommonMark.
    assert not re.search(r"@|www\.|(?<!\\)://", markdown)


@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_name_that_starts_a_line_adds_no_markup(name):
    pairs = zip(gurps_named_throughout(name), gurps_named_throughout("Plain"), strict=True)
    for hostile, plain in pairs:
        assert Counter(structure(render(hostile, "markdown"))) == Counter(
            structure(render(plain, "markdown"))
        )


def test_tables_are_tables():
    page = PARSER.render(render(karich(), "markdown"))
    assert "<td>2 × Long Range Missiles(3)</td>\n<td>1d20</td>\n<td>1d10 * 4</td>" in page
    assert '<td style="text-align:right">1,455,050</td>' in page
