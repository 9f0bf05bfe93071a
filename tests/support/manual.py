"""The code in the manual's pages, pointed at a test's own server."""

import re

from tests.support.needs import ROOT


def code_blocks(page, language, server):
    text = (ROOT / "docs" / page).read_text().replace("http://127.0.0.1:8000", server.url)
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
