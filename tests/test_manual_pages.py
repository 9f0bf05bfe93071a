"""The README and the page for each kind of user, followed as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import environment
from tests.support.manual import code_blocks, text_of
from tests.support.needs import ROOT, program

# A block of commands, or a file that the reader is told to save.
STEP = re.compile(r"(?:^```console|ave this as `(\S+)`:\n\n```\w+)\n(.*?)^```", re.M | re.DOTALL)
# A command, with the indented lines that go on with it; and then what it prints.
COMMAND = re.compile(r"^\$ (.*\n(?:    .*\n)*)((?:(?!\$ ).*\n)*)", re.MULTILINE)


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def follow(text, folder):
    """Saves each file and runs each command. A line of `…` stands for any that are not shown."""
    (folder / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.org\n")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    steps = STEP.findall(text)
    assert steps
    for file, block in steps:
        if file:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(block)
        for command, shown in COMMAND.findall(block):
            done = subprocess.run(
                ["bash", "-o", "pipefail", "-c", f"exec 2>&1; {command}"],
                cwd=folder,
                env=environment(PATH=path, HOME=folder),
                stdout=subprocess.PIPE,
                encoding="utf-8",
                timeout=120,
            )
            pattern = "(?:.*\n)+".join(map(re.escape, shown.split("…\n")))
            assert re.fullmatch(pattern, done.stdout), command + done.stdout
            assert done.returncode == (1 if ": error: " in shown else 0), command


@pytest.mark.parametrize(
    "page",
    ["../README.md", "bot-authors.md", "vtt-authors.md", "api.md", "play.md", "gurps-play.md"],
)
def test_commands_print_what_the_page_shows(server, page, tmp_path):
    for name in ("curl", "jq"):
        program(name)
    for name in ("examples", "tests"):
        (tmp_path / name).symlink_to(ROOT / name)
    follow(text_of(page, server), tmp_path)


def test_keepers_page_leads_to_a_checked_and_published_repository(tmp_path):
    output_of(program("git"), "init", "--quiet", cwd=tmp_path, env=environment())
    follow(text_of("repository-keepers.md"), tmp_path)
    assert "Lancer" in (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    # The action's own tests hold the workflows of that page to GitHub's schema.
    assert (tmp_path / ".github/workflows/designs.yml").read_text() in text_of("ci.md")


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
