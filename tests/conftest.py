import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from tests.support.browser import heard, reset, running_browser  # noqa: E402
from tests.support.server import running_server  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if item.path.parent.name in ("browser", "hosting") or "browser" in item.fixturenames:
        item.add_marker("slow")


@pytest.fixture(scope="session")
def server():
    """The real service, under gunicorn."""
    with running_server() as service:
        yield service


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium, through Playwright."""
    with running_browser() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def _tab(browser):
    """The tests share one tab, since opening it takes longer than most of them do."""
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def page(_tab):
    """A blank tab. An exception that a script leaves uncaught fails the test."""
    with heard(_tab.context, "weberror") as uncaught:
        yield _tab
    reset(_tab)
    assert not [event.error for event in uncaught]
