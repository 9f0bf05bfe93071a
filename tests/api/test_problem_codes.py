"""docs/api.md lists every code that a problem can have, and no other."""

import re

from tests.support.needs import ROOT

# A code is the first argument of whatever makes a flaw, or is set as `code`.
IN_PYTHON = re.compile(
    r'(?:\b(?:Flaw|refusal|unreadable|malformed|_refused)\(\s*|\bcode ?= ?(?:".+ else )?)'
    r'"([a-z]+(?:-[a-z]+)*)"'
)
IN_NGINX = re.compile(r"\$problem_code \{(.*?)\}", re.DOTALL)


def test_the_docs_list_every_code():
    sources = (path.read_text("utf-8") for path in (ROOT / "service").rglob("*.py"))
    made = {code for source in sources for code in IN_PYTHON.findall(source)}
    [proxy] = IN_NGINX.findall((ROOT / "deploy" / "nginx.conf.template").read_text("utf-8"))
    made.update(re.findall(r"([a-z-]+);", proxy))
    rows = re.findall(r"^\| \d{3}.*", (ROOT / "docs" / "api.md").read_text("utf-8"), re.MULTILINE)
    assert set(re.findall(r"`([a-z-]+)`", "".join(rows))) == made
