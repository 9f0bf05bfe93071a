"""The reports of `check`. Each is a module with `write(run) -> str`, imported when asked for."""

import re
from importlib import import_module

from mechwright.cli.results import Run

NAMES = ("text", "json", "github", "sarif", "junit", "gitlab")
# These are for a program to read, so the count of designs goes to standard error beside them.
SILENT_ON_COUNTS = ("sarif", "junit", "gitlab")
# Another way to write `#`, as a replacement pattern.
_HASHES = dict.fromkeys(("json", "sarif", "gitlab"), r"\\u0023") | {"junit": "&#35;"}


def written(name: str, run: Run) -> str:
    text: str = import_module(f"{__name__}.{name}").write(run)
    # A CI runner finds `##[command]` anywhere in a line of its log. Text has been seen to.
    return re.sub(r"(?<=#)#(?=(?:vso)?\[)", _HASHES[name], text) if name in _HASHES else text
