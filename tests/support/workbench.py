"""Uses the workbench as a player does: by the names on its controls."""

import base64
import json

from playwright.sync_api import expect

_DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of files) {
        const bytes = Uint8Array.from(atob(base64), each => each.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
    }
    const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
    document.querySelector("main").dispatchEvent(event);
}"""

# The machine that runs the tests may be busy.
expect.set_options(timeout=30_000)


class Workbench:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.name = page.locator("#name")
        self.verdict = page.locator("#verdict")
        self.statblock = page.locator("#statblock")
        self.findings = page.get_by_role("group", name="Findings")
        self.notice = page.locator("#notice")
        self.warnings = page.locator("#warnings")
        self.editor = page.get_by_label("The design as text")
        self.sheet = page.locator("#sheet")

    def visit(self, fragment=""):
        self.page.goto(f"{self.url}/{fragment}")
        return self.settled()

    def settled(self):
        expect(self.page.locator(":root > body")).to_have_attribute("data-results", "fresh")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label, within=None):
        """`within` names the group around it, or several groups from the outermost in."""
        return self.group(*[within] if isinstance(within, str) else within or []).get_by_label(
            label, exact=True
        )

    def group(self, *names):
        outer = self.page
        for name in names:
            outer = outer.get_by_role("group", name=name, exact=True)
        return outer

    def pick(self, name):
        """Takes the part, stat or design of that name from the picker that is open."""
        self.field("Filter").fill(name)
        picker = self.page.get_by_role("listbox")
        picker.get_by_text(name, exact=True).first.click()
        expect(picker).to_be_hidden()

    def choose(self, label, name, within=None):
        self.field(label, within).click()
        self.pick(name)

    def add(self, title, part=None, within=()):
        self.group(*within).get_by_role("button", name=f"Add to {title}", exact=True).first.click()
        if part:
            self.pick(part)

    def unfold(self, *names):
        self.group(*names).locator("summary").first.click()

    def screen(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def kept(self):
        """The names in My designs."""
        self.screen("My designs")
        return self.page.locator("#shelf b")

    def figure(self, label):
        named = self.page.get_by_text(label, exact=True)
        return self.page.locator(".figure").filter(has=named).locator("b")

    def show(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def start(self, system, name):
        self.button("New").click()
        self.page.get_by_role("group", name=system).get_by_text(name, exact=True).click()
        self.settled()

    def drop(self, files):
        raw = {name: it.encode() if isinstance(it, str) else it for name, it in files.items()}
        self.page.evaluate(_DROP, [[name, base64.b64encode(raw[name]).decode()] for name in raw])

    def open(self, name, content):
        self.drop({name: content})
        expect(self.notice).to_contain_text(name)
        self.settled()

    def load(self, design):
        self.open("design.json", json.dumps(design, indent=2))

    def design(self):
        return json.loads(self.text())

    def text(self):
        return self.settled().editor.input_value()

    def selected_text(self):
        return self.editor.evaluate("it => it.value.slice(it.selectionStart, it.selectionEnd)")

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")
