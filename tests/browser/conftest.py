import pytest

from tests.support.browser import heard
from tests.support.workbench import Workbench


@pytest.fixture
def bench(page, server):
    """The workbench, open. It must keep to its own policy, and ask no other host for anything."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{server.url}/healthz")
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    with heard(page, "console") as messages, heard(page, "request") as requests:
        yield Workbench(page, server.url).visit()
    assert not [each.text for each in messages if "Content Security Policy" in each.text]
    assert all(each.url.removeprefix("blob:").startswith(server.url) for each in requests)
