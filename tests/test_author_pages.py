"""The pages for a bot's author and a module's, followed as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.manual import code_blocks
from tests.support.needs import ROOT, program

# A command, with the indented lines that go on with it; and then what it prints.
COMMAND = re.compile(r"^\$ (.*\n(?:    .*\n)*)((?:(?!\$ ).*\n)*)", re.MULTILINE)


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("page", ["bot-authors.md", "vtt-authors.md", "gurps-play.md"])
def test_commands_print_what_the_page_shows(server, page, tmp_path):
    for name in ("curl", "jq"):
        program(name)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    commands = COMMAND.findall("".join(code_blocks(page, "console", server)))
    assert commands
    for command, printed in commands:
        assert output_of("bash", "-o", "pipefail", "-c", command, cwd=tmp_path, env=env) == printed


def test_modules_script_attacks_with_its_own_dice(server):
    [script] = code_blocks("vtt-authors.md", "js", server)
    # 4d10 at its best, off 70.
    assert output_of(program("node"), "--input-type=module", input=script) == "30 of 70\n"


@pytest.mark.parametrize(
    "designs", [("lorica/karich", "lorica/hastatus"), ("lamtech/kestrel", "lamtech/springald")]
)
def test_example_bot_plays_a_fight_to_its_end(server, designs):
    script = ROOT / "examples" / "bots" / "fight.py"
    lines = output_of(sys.executable, script, *designs, "--seed=1", f"--service={server.url}")
    assert any(": Destroyed" in line for line in lines.splitlines()[-2:])
