"""Reads each format back as its own product would, and fails where that product would refuse it."""

import base64
import html
import json
import random
import re
import subprocess

import d20

from mechwright.core.evaluation.document import Document
from mechwright.formats import FORMATS
from mechwright.pipeline import Settings, evaluate_document
from mechwright.systems import SYSTEM_IDS, system_by_id
from tests.support.cases import examples, karich
from tests.support.needs import ROOT, npm_package, program

HOSTILE = 'AC/2 "Bob" <b>&}} [[1d4]] @everyone\n🤖'
# Live in one product or another. Each ends in the word zz, by which to find it again.
HOSTILE_NAMES = [
    HOSTILE + " zz",
    "**b** _i_ ~~s~~ ||spoiler|| `code` ```fence``` \\ zz",
    "[link](https://example.org) www.example.org <https://example.org> ![i](x.png) zz",
    "# heading\r\n> quote\n- item\n-# small\n1. one zz",
    "- item zz",
    "1. one zz",
    "::error::x zz",
    "<@123456789012345678> <@&123456789012345678> <#123456789012345678> @here :smile: <t:0> zz",
    "@{selected|hp} %{a|b} ?{q} &{template:x} #macro $[[0]] {{a=b}} &#91;&#91;1d4]] &lbrace; zz",
    "@UUID[Actor.x]{y} &Reference[z] [[[/r 1d4]]] <img src=x onerror=alert(1)> zz",
    "a | b \u202e \x00\x1b[31m zz",
]


def named_throughout(name):
    """An illegal Lorica design with `name` as its own, as a weapon's, and as a waiver's reason."""
    weapon = {"id": "own", "kind": "laser", "name": name, "tons": 1, "cost": 1, "damage": "1d6"}
    return karich(
        name=name,
        pilot_compartments=0,
        homebrew=[weapon],
        weapons=["own"],
        waive=[{"code": "homebrew-figure", "reason": name}],
    )


def gurps_named_throughout(name):
    """A transformer and a combiner with `name` for what stats are keyed by, which takes no dot."""
    for example, called in (
        ("transformer", ["head", "soldier", "Pulse laser", "impaling", "6,000 yd"]),
        ("combiner-revised", ["Crown", "Paragon", "claw"]),
    ):
        text = json.dumps(examples()[f"gurps-mecha/{example}"])
        for number, old in enumerate(called):
            text = text.replace(f'"{old}"', json.dumps(f"{name.replace('.', ')')}{number}"))
        yield json.loads(text)


def noise(length):
    """Text that hardly compresses."""
    return base64.b64encode(random.Random(0).randbytes(length)).decode()[:length]


def report_on(design):
    return evaluate_document(Document(design), Settings())


def render(design, format, **options):
    return FORMATS[format].render(report_on(design), options).decode()


def render_json(design, format, **options):
    return json.loads(render(design, format, **options))


def run_js(script, package, *arguments, stdin=""):
    npm_package(package)
    command = [program("node"), ROOT / "tests" / "js" / script, *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


def read_by_discord_js(messages):
    """For each message, its `text` as shown and the kinds of `markup` in it."""
    stdin = json.dumps(messages)
    return json.loads(run_js("read-discord.js", "discord-markdown-parser", stdin=stdin))


def units(text):
    return len(text.encode("utf-16-le")) // 2


def discord_text(message):
    """All of a message's text, once it is seen to be within Discord's documented limits."""
    assert message["allowed_mentions"] == {"parse": []}
    embeds = message.get("embeds", [])
    assert embeds or message["content"].strip()
    assert len(embeds) <= 10
    assert units(message.get("content", "")) <= 2000
    texts = []
    for embed in embeds:
        assert len(embed["fields"]) <= 25
        texts += [(embed.get("title"), 256), (embed.get("description"), 4096)]
        for field in embed["fields"]:
            texts += [(field["name"], 256), (field["value"], 1024)]
        texts.append((embed.get("footer", {}).get("text"), 2048))
    texts = [(text, most) for text, most in texts if text is not None]
    assert all(text.strip() and units(text) <= most for text, most in texts), texts
    assert sum(units(text) for text, _ in texts) <= 6000
    return unescaped("\n".join([message.get("content", ""), *(text for text, _ in texts)]))


def unescaped(markdown):
    return re.sub(r"\\(.)", r"\1", markdown)


def rollable(formula):
    d20.parse(formula)
    assert "x" not in formula
    assert all(int(count) <= 999 for count in re.findall(r"(\d+)d", formula))
    return formula


def without_notices(text):
    """A notice is ours, so it alone may hold an address."""
    for system in map(system_by_id, SYSTEM_IDS):
        text = text.replace(system.notice, "")
    return text


def roll20_macros(text):
    """Each macro's rows. Nothing is live in them but whole inline rolls."""
    macros = []
    for line in filter(None, text.splitlines()):
        assert re.fullmatch(r"&\{template:default\}( \{\{[^{}=]+=[^{}=]*\}\})+", line), line
        rows = re.findall(r"\{\{(.+?)=(.*?)\}\}", line)
        assert len(dict(rows)) == len(rows), "Rows with one key fold into one"
        for key, value in rows:
            assert not key.isdigit()
            roll = re.match(r"\[\[(.+?)\]\]", value)
            if roll and key in ("Attack", "Damage", "Cluster"):
                value = value.removeprefix(f"[[{rollable(roll[1])}]]")
            row = without_notices(f"{key} {value}")
            assert not re.search(r"\[\[|\]\]|\]\(|[*#`<>]|&\S|://", row), row
        macros.append(dict(rows))
    return macros


def strings_in(value):
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key != "flags"]
    if isinstance(value, list):
        return [text for item in value for text in strings_in(item)]
    return [value] if isinstance(value, str) else []


def foundry_text(document):
    """All of a document's text, once its ids, stamps and formulas are seen to be sound."""
    embedded = document.get("items", document.get("pages"))
    ids = [each["_id"] for each in (document, *embedded)]
    assert len(set(ids)) == len(ids)
    for each in (document, *embedded):
        assert re.fullmatch(r"[A-Za-z0-9]{16}", each["_id"])
        assert each["name"].strip()
        assert each["_stats"]["coreVersion"]
        system = each.get("system", {})
        formulas = [system[key] for key in ("damage", "damageFormula") if key in system]
        attributes = system.get("attributes", {}).values()
        formulas += [one["value"] for one in attributes if one.get("dtype") == "Formula"]
        for formula in formulas:
            rollable(formula)
    text = "\n".join(strings_in(document))
    tags = set(re.findall(r"</?([^>]*)", text))
    assert tags <= {*"p span strong em h2 ul li table thead tbody tr th td".split()}  # noqa: SIM905
    text = re.sub(r"(?<=<td>)\[\[/r (.+?)\]\]", lambda roll: rollable(roll[1]), text)
    text = without_tags(text)
    assert not re.search(r"\[\[|[@&]\w+\[|://", without_notices(text))
    return text


def without_tags(page):
    return html.unescape(re.sub(r"<[^>]*>", " ", page))


READERS = {
    "text": str,
    "markdown": lambda text: html.unescape(unescaped(text)),
    "html": without_tags,
    "discord": lambda text: discord_text(json.loads(text)),
    "roll20": lambda text: "\n".join(
        f"{key} {value}" for macro in roll20_macros(text) for key, value in macro.items()
    ),
    "foundry-journal": lambda text: foundry_text(json.loads(text)),
    "foundry-actor": lambda text: foundry_text(json.loads(text)),
}


# The formats that people read. `sheet` is data, for a client that words it itself.
READABLE = [name for name in FORMATS if name != "sheet"]


def shown(report, format):
    """The words that a player sees, with single spaces between them."""
    return " ".join(READERS[format](FORMATS[format].render(report, {}).decode()).split())
