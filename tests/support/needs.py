"""What some tests need from outside the project. They skip without it, but never in CI."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"


def lacking(what):
    if os.environ.get("CI"):
        pytest.fail(f"CI must have {what}")
    pytest.skip(f"needs {what}")


def shared(relative):
    """A path in the folder of outside test data that stands beside the checkout."""
    if not (SHARED / relative).exists():
        lacking(f"../shared/{relative}")
    return SHARED / relative


def program(name):
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    return shutil.which(name, path=search) or lacking(f"the program {name}")


def npm_package(name):
    """The folder of a package that tests/js/package.json lists."""
    folder = ROOT / "tests" / "js" / "node_modules" / name
    return folder if folder.is_dir() else lacking(f"{name}, from `npm install` in tests/js")
