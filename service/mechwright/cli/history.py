"""`check --since`: each design against what Git has of it at an earlier commit."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from mechwright.cli.changes import main_lines, other_lines
from mechwright.cli.discovery import Designs
from mechwright.cli.printing import CannotRun, inert
from mechwright.cli.recognition import is_design
from mechwright.cli.results import Changed, Checked
from mechwright.cli.sources import STDIN, Source, shown_path, source_of, type_of
from mechwright.cli.workspace import Workspace
from mechwright.comparing import Comparison
from mechwright.core.names import quoted
from mechwright.core.problems import Problem
from mechwright.documents import type_by_content
from mechwright.reading.text import as_text


class History:
    def __init__(self, ref: str, paths: Sequence[str]) -> None:
        """It is that of the repository which holds the first of `paths`."""
        if STDIN in paths:
            raise CannotRun("--since works on files, not on standard input.")
        first = Path(paths[0])
        self._top = first if first.is_dir() else first.parent
        self._top = Path(os.fsdecode(self._git("rev-parse", "--show-toplevel").rstrip(b"\r\n")))
        try:
            found = self._git("rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
        except CannotRun:
            hint = "If this is a shallow clone, fetch that commit first."
            raise CannotRun(f"--since: Git has no commit {quoted(ref)}. {hint}") from None
        self._commit = found.decode().strip()

    def changed(
        self, files: Sequence[Checked], designs: Designs, workspace: Workspace
    ) -> list[Changed]:
        """Both sides are evaluated under today's catalogs and leagues."""
        checked = {os.path.realpath(file.path): file.path for file in files}
        found = []
        for was, now in self._differing():
            if now and (path := checked.get(os.path.realpath(self._top / now))):
                new = workspace.read(path)
                found.append(self._since(was, new) if was else Changed(path, "added"))
            elif was:
                path = os.path.relpath(self._top / was)
                if designs.would_find(path) and is_design(self._source(was, workspace.read(path))):
                    found.append(Changed(path, "removed"))
        return sorted(found, key=lambda each: each.path)

    def _differing(self) -> Iterator[tuple[str | None, str | None]]:
        """Each file's path at the commit, and its path now."""
        fields = iter(self._fields("diff", "--name-status", "--find-renames", self._commit))
        for status in fields:
            path = next(fields)
            if status[0] in "RC":
                yield path, next(fields)
            else:
                yield (None if status == "A" else path), (None if status == "D" else path)
        for path in self._fields("ls-files", "--others", "--exclude-standard"):
            yield None, path

    def _since(self, was: str, new: Source) -> Changed:
        old = self._source(was, new)
        moved = [] if (self._top / was).exists() else [inert(f"It was {shown_path(was)}.")]
        reports = []
        for source, when in ((new, "now"), (old, "as it was")):
            try:
                reports.append(source.report())
            except Problem:
                return Changed(new.path, "changed", [*moved, f"It cannot be evaluated {when}."])
        after, before = reports
        comparison = Comparison(before, after)
        try:
            whole = comparison.to_json()
        except Problem:
            return Changed(new.path, "changed", [*moved, "Too much differs to be listed."])
        renamed = [inert(f"Name: {before.name} -> {after.name}")] * (before.name != after.name)
        main, rest = [*moved, *renamed, *main_lines(comparison)], other_lines(comparison)
        main += [] if main or rest else ["No part, stat or finding differs."]
        return Changed(new.path, "changed", main, rest, whole)

    def _source(self, was: str, now: Source) -> Source:
        raw = self._git("cat-file", "blob", f"{self._commit}:{was}")
        return source_of(now.path, raw, now.settings, type_of(was) or type_by_content(as_text(raw)))

    def _fields(self, command: str, *arguments: str) -> list[str]:
        return os.fsdecode(self._git(command, "-z", *arguments, "--")).split("\0")[:-1]

    def _git(self, *arguments: str) -> bytes:
        try:
            done = subprocess.run(["git", *arguments], cwd=self._top, capture_output=True)
        except FileNotFoundError:
            raise CannotRun("--since needs Git, which is not installed.") from None
        if done.returncode:
            raise CannotRun(f"--since: Git says: {done.stderr.decode(errors='replace').strip()}")
        return done.stdout
