import pytest

from tests.support.workbench import Workbench


@pytest.fixture
def bench(page, server):
    """The workbench, open. It must keep to its own policy, and ask no other host for anything."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    messages, addresses = [], []
    page.on("console", lambda message: messages.append(message.text))
    page.on("request", lambda request: addresses.append(request.url))
    yield Workbench(page, server.url).visit()
    assert not [each for each in messages if "Content Security Policy" in each]
    assert all(each.removeprefix("blob:").startswith(server.url) for each in addresses)
