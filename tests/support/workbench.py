"""Uses the workbench as a player does: by the names on its controls."""

import json

from playwright.sync_api import expect

_DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
    document.querySelector("main").dispatchEvent(event);
}"""

# The machine that runs the tests may be busy.
expect.set_options(timeout=15_000)


class Workbench:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.name = page.locator("#name")
        self.verdict = page.locator("#verdict")
        self.statblock = page.locator("#statblock")
        self.findings = page.get_by_role("group", name="Findings")
        self.notice = page.locator("#notice")
        self.editor = page.get_by_label("The design as text")
        self.sheet = page.frame_locator("#sheet")

    def visit(self, fragment=""):
        self.page.goto(f"{self.url}/{fragment}")
        return self.settled()

    def settled(self):
        expect(self.page.locator("body")).to_have_attribute("data-results", "fresh")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label, within=None):
        outer = self.page.get_by_role("group", name=within, exact=True) if within else self.page
        return outer.get_by_label(label, exact=True)

    def figure(self, label):
        named = self.page.get_by_text(label, exact=True)
        return self.page.locator(".figure").filter(has=named).locator("b")

    def show(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def start(self, system, name):
        self.button("New").click()
        self.page.get_by_role("group", name=system).get_by_text(name, exact=True).click()
        self.settled()

    def drop(self, name, content):
        raw = content.encode() if isinstance(content, str) else content
        self.page.evaluate(_DROP, [name, list(raw)])

    def open(self, name, content):
        self.drop(name, content)
        expect(self.notice).to_contain_text(f"Opened {name}")
        self.settled()

    def load(self, design):
        self.open("design.json", json.dumps(design, indent=2))

    def design(self):
        return json.loads(self.editor.input_value())

    def selected_text(self):
        return self.editor.evaluate("it => it.value.slice(it.selectionStart, it.selectionEnd)")

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")
