"""How a code host knows a file, and knows a finding again in the next run."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from mechwright.cli.results import Checked, Mark, Run
from mechwright.cli.sources import STDIN, shown_path
from mechwright.core.output import json_bytes


@cache
def _top_of(folder: Path) -> Path:
    here = folder.resolve()
    return next((each for each in (here, *here.parents) if (each / ".git").exists()), here)


def repository_path(path: str) -> str:
    """From the repository's top, with links followed. A file outside it keeps its path as given."""
    real, top = Path(os.path.realpath(path)), _top_of(Path.cwd())
    inside = path != STDIN and real.is_relative_to(top)
    return shown_path(str(real.relative_to(top)) if inside else path)


def fingerprinted(run: Run) -> Iterator[tuple[Checked, Mark, str]]:
    """Each mark, worst first, with a hash that stays the same when lines move or figures change."""
    seen: Counter[tuple[str, ...]] = Counter()
    for file, mark in run.worst_first():
        identity = (repository_path(file.path), mark.code, mark.pointer)
        seen[identity] += 1
        yield file, mark, hashlib.sha256(json_bytes([*identity, seen[identity]])).hexdigest()
