"""The reports of `check`. Each is a module with `write(run) -> str`, imported when asked for."""

from importlib import import_module

from mechwright.cli.printing import escaped
from mechwright.cli.results import Run

NAMES = ("text", "json", "github", "sarif", "junit", "gitlab")
# These are for a program to read, so the count of designs goes to standard error beside them.
SILENT_ON_COUNTS = ("sarif", "junit", "gitlab")
# The other two are made of lines that are inert already.
_SYNTAXES = {"json": "json", "sarif": "json", "gitlab": "json", "junit": "xml"}


def written(name: str, run: Run) -> str:
    text: str = import_module(f"{__name__}.{name}").write(run)
    return escaped(text, _SYNTAXES[name]) if name in _SYNTAXES else text
