"""Finds the designs among a repository's files."""

import os
import sys
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

import click

from mechwright.catalogs import is_group_catalog
from mechwright.cli.printing import CannotRun
from mechwright.cli.recognition import is_design
from mechwright.cli.sources import STDIN, Source, shown_path, type_of
from mechwright.cli.workspace import CONFIG_NAME, Workspace
from mechwright.documents import FileType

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


class Designs:
    """The designs that some paths lead to. Each is read as its turn comes."""

    def __init__(
        self,
        paths: Sequence[str],
        workspace: Workspace,
        exclude: Sequence[str] = (),
        *,
        file_type: FileType | None = None,
        designs_only: bool = False,
    ) -> None:
        """A file that is named is taken for a design, unless `designs_only` is set."""
        self.passed_over: list[str] = []
        self._workspace = workspace
        self._folders: list[str] = []
        self._file_type = file_type
        self._exclude = [Path(pattern).as_posix() for pattern in exclude]
        # Each file once, however many ways lead to it, and whether it is surely a design.
        self._files: dict[str, tuple[str, bool]] = {}
        for path in dict.fromkeys(_meant(each, workspace, designs_only) for each in paths):
            if self._is_excluded(path):
                continue
            if path != STDIN and Path(path).is_dir():
                self._folders.append(os.path.realpath(path))
                for file in self._files_in(path):
                    self._files.setdefault(os.path.realpath(file), (file, False))
            elif not (designs_only and workspace.excludes(path)):
                self._files[os.path.realpath(path)] = (path, not designs_only)

    def has(self, path: Path) -> bool:
        """Whether `path` is one of these designs."""
        found = self._files.get(os.path.realpath(path))
        return found is not None and (found[1] or is_design(self._workspace.read(found[0])))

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
                source = self._workspace.read(path, self._file_type if surely else None)
                is_output = not source.raw and _is_stdout(path)
                if surely or (not is_output and is_design(source)):
                    yield source
                else:
                    self.passed_over.append(shown_path(path))

    def would_find(self, path: str) -> bool:
        """Whether a file that is gone stood where it would have been looked at."""
        file = Path(os.path.realpath(path))
        if not type_of(path) or self._is_excluded(path) or self._workspace.excludes(path):
            return False
        within = (file.relative_to(top) for top in self._folders if file.is_relative_to(top))
        return any(not any(map(_belongs_to_a_tool, each.parents)) for each in within)

    def _files_in(self, top: str) -> Iterator[str]:
        # A folder that is asked for by name is read, even if mechwright.toml excludes it.
        by_name = self._workspace.excludes(top, folder=True)

        def wanted(path: Path, *, folder: bool = False) -> bool:
            if self._is_excluded(str(path)):
                return False
            return by_name or not self._workspace.excludes(str(path), folder=folder)

        for folder, folders, files in os.walk(top, onerror=_cannot_list):
            folders[:] = sorted(
                name
                for name in folders
                if not _belongs_to_a_tool(Path(folder, name))
                and wanted(Path(folder, name), folder=True)
            )
            # macOS leaves a `._` file of its own beside each file that it copies to another disk.
            for name in sorted(name for name in files if type_of(name) and name[:2] != "._"):
                path = Path(folder, name)
                # A broken link is reported, but a pipe would never end.
                if (path.is_file() or not path.exists()) and wanted(path):
                    yield str(path)

    def _is_excluded(self, path: str) -> bool:
        return any(
            fnmatchcase(f"/{shown_path(path)}/", f"*/{pattern.lstrip('/')}/*")
            for pattern in self._exclude
        )


def _meant(path: str, workspace: Workspace, designs_only: bool) -> str:
    """A file of rules stands for the designs that it rules. So does a catalog, for a hook."""
    file = Path(path)
    sets_rules = file.name == CONFIG_NAME or (designs_only and is_group_catalog(file))
    return (sets_rules and workspace.ruled_with(path)) or os.path.normpath(path)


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
