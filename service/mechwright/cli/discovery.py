"""Finds the designs among a repository's files."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

import click

from mechwright.cli.options import CannotRun
from mechwright.cli.sources import STDIN, Source, read_source, shown_path, type_of
from mechwright.core.envelope import ENVELOPE_KEYS, Waiver
from mechwright.core.names import fold
from mechwright.core.problems import Problem
from mechwright.core.shapes import AnyField, Items, Keyed, Nested, OneOf, Shape
from mechwright.documents import FileType
from mechwright.pipeline import Settings
from mechwright.systems import SYSTEM_IDS, system_by_id

paths_argument = click.argument(
    "paths", nargs=-1, required=True, type=click.Path(exists=True, readable=False, allow_dash=True)
)
exclude_option = click.option(
    "--exclude",
    multiple=True,
    metavar="GLOB",
    help="Leave out the files and folders whose name or path matches.",
)

_LONG_RUN = 200
_SYSTEMS = frozenset(map(fold, SYSTEM_IDS))
# Our own catalogs, reports, sheets and catalog diffs name a system too.
_OTHERS_OF_OURS = (
    {"version", "entries"},
    {"version", "tables"},
    {"version", "extends"},
    {"service_version"},
    {"figures", "valid"},
    {"added", "removed", "changed"},
)
# Designs have these, but so do too many other files for them to tell either way.
_ANYONES_KEYS = frozenset({"$schema", "id", "name", "notes", "type"})
_KEY = re.compile(r"""(?<![\w$-])([\w$-]{1,60})["'”’]?[ \t]*:""")
_SYSTEM_NAMED = re.compile(r"\bsystem\W{1,20}([\w -]{1,30})", re.IGNORECASE)


class Designs:
    """The designs that some paths lead to. Each is read as its turn comes."""

    def __init__(
        self,
        paths: Sequence[str],
        settings: Settings,
        exclude: Sequence[str] = (),
        *,
        file_type: FileType | None = None,
        designs_only: bool = False,
    ) -> None:
        """A file that is named is taken for a design, unless `designs_only` is set."""
        self.passed_over: list[str] = []
        self._settings = settings
        self._file_type = file_type
        self._exclude = [Path(pattern).as_posix() for pattern in exclude]
        # Each file once, however many ways lead to it, and whether it is surely a design.
        self._files: dict[str, tuple[str, bool]] = {}
        for path in map(os.path.normpath, paths):
            if self._is_excluded(path):
                continue
            if path != STDIN and Path(path).is_dir():
                for file in self._files_in(path):
                    self._files.setdefault(os.path.realpath(file), (file, False))
            else:
                self._files[os.path.realpath(path)] = (path, not designs_only)

    def __iter__(self) -> Iterator[Source]:
        with click.progressbar(
            self._files.values(),
            label="Reading",
            show_pos=True,
            file=sys.stderr,
            hidden=len(self._files) < _LONG_RUN or not sys.stderr.isatty(),
            update_min_steps=max(1, len(self._files) // 20),
        ) as files:
            for path, surely in files:
                source = read_source(path, self._settings, self._file_type if surely else None)
                is_output = not source.raw and _is_stdout(path)
                if surely or (not is_output and is_design(source)):
                    yield source
                else:
                    self.passed_over.append(shown_path(path))

    def _files_in(self, top: str) -> Iterator[str]:
        for folder, folders, files in os.walk(top, onerror=_cannot_list):
            folders[:] = sorted(
                name
                for name in folders
                if not _belongs_to_a_tool(Path(folder, name))
                and not self._is_excluded(str(Path(folder, name)))
            )
            # macOS leaves a `._` file of its own beside each file that it copies to another disk.
            for name in sorted(name for name in files if type_of(name) and name[:2] != "._"):
                path = Path(folder, name)
                # A broken link is reported, but a pipe would never end.
                if (path.is_file() or not path.exists()) and not self._is_excluded(str(path)):
                    yield str(path)

    def _is_excluded(self, path: str) -> bool:
        return any(
            fnmatchcase(f"/{shown_path(path)}/", f"*/{pattern.lstrip('/')}/*")
            for pattern in self._exclude
        )


def _belongs_to_a_tool(folder: Path) -> bool:
    name = folder.name
    return (
        name.startswith(".") or name == "node_modules" or os.access(folder / "pyvenv.cfg", os.F_OK)
    )


def _cannot_list(error: OSError) -> None:
    raise CannotRun(f"The folder {shown_path(error.filename)} cannot be read: {error.strerror}.")


def _is_stdout(path: str) -> bool:
    """Whether the shell has just made this file, for our own report."""
    try:
        return os.path.samestat(Path(path).stat(), os.fstat(1))
    except OSError:
        return False


def is_design(source: Source) -> bool:
    """Whether a file was meant as a design. A broken one was, unless plainly something else."""
    if source.file_type.layout is None:
        return True
    data = None if isinstance(source.content, Problem) else source.content.data
    if isinstance(data, dict):
        return _is_design_object(data)
    text = source.text
    keys = set(_KEY.findall(text)) - _ANYONES_KEYS
    if any(marks <= keys for marks in _OTHERS_OF_OURS):
        return False
    if any(fold(name).startswith(tuple(_SYSTEMS)) for name in _SYSTEM_NAMED.findall(text)):
        return True
    return isinstance(source.content, Problem) and (not keys or _mostly_design_keys(keys))


def _is_design_object(data: dict[str, Any]) -> bool:
    if any(marks <= data.keys() for marks in _OTHERS_OF_OURS):
        return False
    system = data.get("system")
    if isinstance(system, str) and fold(system) in _SYSTEMS:
        return True
    # Its `system` may be missing or mistyped. In a Foundry actor it is an object.
    keys = data.keys() - _ANYONES_KEYS
    enough = isinstance(system, str) or (system is None and len(keys) > 1)
    return enough and _mostly_design_keys(keys)


def _mostly_design_keys(keys: Iterable[str]) -> bool:
    known = [fold(key) in _design_keys() for key in keys]
    return 2 * sum(known) > len(known)


@cache
def _design_keys() -> frozenset[str]:
    """Every key that a design of any system may have, at any depth."""
    shapes: set[type[Shape]] = set()
    waiting: list[AnyField | type[Shape]] = [system_by_id(id_).design for id_ in SYSTEM_IDS]
    waiting.append(Waiver)
    while waiting:
        match item := waiting.pop():
            case Items() | Keyed():
                waiting.append(item.inner)
            case Nested():
                waiting.append(item.shape)
            case OneOf():
                waiting += item.variants.values()
            case type() if item not in shapes:
                shapes.add(item)
                waiting += item.declared.values()
    keys = (each.data_key or name for shape in shapes for name, each in shape.declared.items())
    return frozenset(map(fold, (*keys, *ENVELOPE_KEYS)))
