"""Starts the Chromium that is on PATH, headless, for tests that need a real browser."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.needs import program

# A test talks to the loopback address and nothing else.
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
]


@contextmanager
def running_browser():
    chromium = program("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def heard(emitter, event):
    """A list of the events of one kind, as they come."""
    events = []

    def listener(each):
        events.append(each)

    emitter.on(event, listener)
    yield events
    emitter.remove_listener(event, listener)


def reset(page):
    """Undoes what a test may have done to a tab, but for what a site has stored."""
    for other in page.context.pages:
        if other is not page:
            other.close()
    page.unroute_all()
    page.goto("about:blank")
    page.context.set_offline(False)
    page.emulate_media(media="null", color_scheme="light")
    page.set_viewport_size({"width": 1280, "height": 720})
