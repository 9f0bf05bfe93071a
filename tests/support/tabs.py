"""A tab of Chromium or of Firefox, behind the few steps that the tests of kept work need.

Playwright drives only its own build of Firefox, so Debian's is driven by Mozilla's Marionette.
"""

import json
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from marionette_driver import Keys
from marionette_driver.marionette import Marionette

from tests.support.needs import program
from tests.support.server import free_port, running, wait_until

# A test talks to the loopback address and nothing else.
_QUIET = {"network.dns.disabled": True, "network.proxy.type": 0}


class Tab:
    """A subclass has `go`, `reload`, `run`, `click`, `send`, `another` and `close`."""

    def shows(self, expression, expected):
        """Waits until the page's `expression` is `expected`."""
        with suppress(AssertionError):
            wait_until(lambda: self.run(expression) == expected, expression)
        assert self.run(expression) == expected

    def is_on(self, name):
        shown = "[document.body.dataset.results, document.getElementById('name').textContent]"
        self.shows(shown, ["fresh", name])

    def has_text(self, id_, text):
        self.shows(f"document.getElementById('{id_}').value", text)

    def says(self, words):
        self.shows(f"document.getElementById('dock').innerText.includes({json.dumps(words)})", True)

    def lists(self, *names):
        self.press("My designs")
        listed = "[...document.querySelectorAll('#shelf b')].map(it => it.textContent).sort()"
        self.shows(listed, sorted(names))

    def press(self, name):
        """A button, link or tab, once it is on the screen."""
        path = f"//*[self::button or self::a][.='{name}' or @aria-label='{name}' or b='{name}']"
        found = f"""document.evaluate("{path}", document, null, 9).singleNodeValue"""
        self.shows(f"{found}?.checkVisibility() && !{found}.disabled", True)
        self.click(f"({path})[1]")

    def type(self, id_, text):
        """Adds to what a field holds."""
        field = f"document.getElementById('{id_}')"
        self.run(f"({field}.focus(), {field}.setSelectionRange(1e9, 1e9))")
        self.send(text)


class ChromiumTab(Tab):
    def __init__(self, page, url):
        self.page, self.url = page, url

    def go(self, path="/"):
        self.page.goto(self.url + path)

    def reload(self):
        self.page.once("dialog", lambda leaving: leaving.accept())
        self.page.reload()

    def run(self, expression):
        return self.page.evaluate(f"() => {expression}")

    def click(self, path):
        self.page.locator(f"xpath={path}").click()

    def send(self, keys, *, control=False):
        self.page.keyboard.press(f"Control+{keys}") if control else self.page.keyboard.type(keys)

    def another(self):
        return ChromiumTab(self.page.context.new_page(), self.url)

    def close(self):
        self.page.close()


class FirefoxTab(Tab):
    def __init__(self, firefox, url):
        self._firefox, self.url = firefox, url
        firefox.switch_to_window(firefox.window_handles[0])
        self._handle = firefox.open(type="tab", focus=True)["handle"]

    @property
    def _window(self):
        if self._firefox.window != self._handle:
            self._firefox.switch_to_window(self._handle)
        return self._firefox

    def go(self, path="/"):
        self._window.navigate(self.url + path)

    def reload(self):
        self._window.refresh()

    def run(self, expression):
        return self._window.execute_script(f"return {expression}", sandbox=None)

    def click(self, path):
        self._window.find_element("xpath", path).click()

    def send(self, keys, *, control=False):
        focused = self._window.get_active_element()
        focused.send_keys(Keys.CONTROL + keys + Keys.NULL if control else keys)

    def another(self):
        return FirefoxTab(self._firefox, self.url)

    def close(self):
        self._window.close()


@contextmanager
def running_firefox():
    port = free_port()
    with tempfile.TemporaryDirectory() as profile:
        preferences = (_QUIET | {"marionette.port": port}).items()
        lines = [f"user_pref({json.dumps(key)}, {json.dumps(to)});" for key, to in preferences]
        Path(profile, "user.js").write_text("\n".join(lines))
        with running([program("firefox-esr"), "--headless", "--marionette", "--profile", profile]):
            firefox = Marionette(port=port)
            firefox.start_session(timeout=120)
            yield firefox
            firefox.delete_session()
