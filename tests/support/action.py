"""Runs Git, and the GitHub action's own scripts."""

import subprocess
import sys
import sysconfig

import yaml

from tests.support.command import environment
from tests.support.needs import program

OFFLINE = {
    "PIP_NO_INDEX": "1",
    "PIP_NO_BUILD_ISOLATION": "0",  # pip reads this one the wrong way round
    "PIP_NO_COMPILE": "0",
    "PYTHONPATH": sysconfig.get_path("purelib"),
}


def run(*command, cwd=None, **env):
    return subprocess.run(
        [*map(str, command)],
        cwd=cwd,
        env=environment(**env),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def commit(folder):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "All"]):
        assert run(program("git"), *step, cwd=folder).returncode == 0


class Action:
    """Runs the action's own scripts, as a runner would."""

    def __init__(self, checkout, temporary):
        self.file = yaml.safe_load((checkout / "action.yml").read_bytes())
        self.temporary = temporary
        self.runner = OFFLINE | {
            "RUNNER_OS": "Linux",
            "RUNNER_TEMP": temporary,
            "GITHUB_ACTION_PATH": checkout,
            "GITHUB_OUTPUT": temporary / "output",
            "GITHUB_STEP_SUMMARY": temporary / "summary",
        }

    def step(self, name, python=sys.executable, **inputs):
        [step] = [each for each in self.file["runs"]["steps"] if each.get("name") == name]
        values = {key: each["default"] for key, each in self.file["inputs"].items()} | inputs
        context = {f"inputs.{key}": value for key, value in values.items()}
        context["steps.python.outputs.python-path"] = python
        env = {key: context[value.strip("${} ")] for key, value in step["env"].items()}
        assert "${{" not in step["run"]
        return run(
            "bash", "--noprofile", "-eo", "pipefail", "-c", step["run"], **self.runner, **env
        )
