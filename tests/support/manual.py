"""The manual's pages and their code, pointed at a test's own server."""

import re

from tests.support.needs import ROOT


def text_of(page, server=None):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return text.replace("http://127.0.0.1:8000", server.url) if server else text


def code_blocks(page, language, server):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page, server), re.DOTALL | re.M)
