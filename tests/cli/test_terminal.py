"""Nothing in a design, or in its file's name, gives a command to a terminal or a CI runner."""

import json
import re
import subprocess
import sys

import pytest

from mechwright.cli import reports
from mechwright.formats import FORMATS
from tests.support.cases import karich
from tests.support.command import UNDERPOWERED, environment, mechwright, write

WORDS = "::a\x1b[2J\x9b2J\u202e\x7f ##[error]forged ##vso[x]"
FILE = "a\x1b[2J\x9b\u202e##[error]b.json"
ENGINE = {"id": WORDS, "name": WORDS, "kind": "engine", "tons": 1, "cost": 1, "rating": 2000}
DESIGN = karich(
    name=WORDS,
    notes=f"{WORDS}\n{WORDS}",
    author=WORDS,
    catalog="1.0.0",
    homebrew=[ENGINE],
    engine=WORDS,
    expect={WORDS: WORDS},
    waive=[{"code": "expectation-missed", "reason": WORDS}],
)
COMMANDS = [
    ["convert"],
    *(["render", f"--format={name}"] for name in FORMATS),
    *(["check", f"--format={name}"] for name in reports.NAMES),
    *([name, f"--format={form}"] for name in ("explain", "upgrade") for form in ("text", "json")),
    *([name, f"--format={form}", FILE] for name in ("odds", "duel") for form in ("text", "json")),
]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: " ".join(command[:2]))
def test_no_command_is_printed(command):
    write({FILE: DESIGN})
    # With colour on, click takes no escape sequence out by itself.
    result = mechwright(*command, FILE, exits=None, env={"FORCE_COLOR": "1"})
    assert result.stdout, result.output
    output = re.sub(r"\x1b\[\d+m", "", result.output)
    assert not re.search(r"[\x1b\x7f\x9b\u202e]|##(vso)?\[|^\s*::a", output, re.MULTILINE)


def test_escaped_json_means_the_same():
    write({FILE: DESIGN})
    assert json.loads(mechwright("convert", FILE).stdout)["name"] == WORDS


def test_pyyaml_without_libyaml():
    write(
        {
            "fixable.yaml": UNDERPOWERED.replace("Glutton", "Gloutôn 🤖  # stays"),
            "broken.yaml": "system: lorica\nname: [é\n",
            "control.yaml": "system: lorica\nname: éé\x01\n",
            "escape.yaml": 'system: lorica\nname: "\\U00110000"\n',
        }
    )
    # A None there makes the import fail, as it does where the module was never built.
    script = "import sys; sys.modules['yaml._yaml'] = None; import mechwright.__main__"
    command = [sys.executable, "-c", script, "check", ".", "--fix", "--format=json"]
    done = subprocess.run(command, capture_output=True, env=environment())
    assert not done.stderr
    files = {each["path"]: each for each in json.loads(done.stdout)["files"]}
    assert files.pop("fixable.yaml")["fixed"]
    errors = {path: file["findings"][0] for path, file in files.items()}
    assert {
        path: (error["code"], error["line"]) for path, error in errors.items()
    } == dict.fromkeys(("broken.yaml", "control.yaml", "escape.yaml"), ("syntax", 2))
    assert errors["control.yaml"]["column"] == 9
