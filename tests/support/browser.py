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
