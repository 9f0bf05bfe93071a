"""`check --since`: each design against what Git has of it at an earlier commit."""

import io
import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import chdir, redirect_stderr, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from mechwright.catalog_versions import CatalogError
from mechwright.catalogs import Catalogs, is_group_catalog
from mechwright.cli.changes import main_lines, other_lines
from mechwright.cli.discovery import Designs
from mechwright.cli.printing import CannotRun, inert, write_file
from mechwright.cli.recognition import is_design
from mechwright.cli.results import Changed, Checked
from mechwright.cli.sources import STDIN, Source, shown_path, source_of, type_of
from mechwright.cli.workspace import CONFIG_NAME, Workspace
from mechwright.comparing import Comparison
from mechwright.core.evaluation.report import Report
from mechwright.core.names import quoted
from mechwright.core.problems import Problem
from mechwright.documents import type_by_content
from mechwright.pipeline import Settings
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
        differing = list(self._differing())
        checked = {os.path.realpath(file.path): file.path for file in files}
        found, earlier = [], {}
        for was, now in differing:
            if now and (path := checked.pop(os.path.realpath(self._top / now), None)):
                if was:
                    earlier[path] = was
                else:
                    found.append(Changed(path, "added"))
            elif was:
                path = os.path.relpath(self._top / was)
                if designs.would_find(path) and is_design(self._source(was, workspace.read(path))):
                    found.append(Changed(path, "removed"))
        then = {}
        if any(_sets_rules(path, workspace) for pair in differing for path in pair if path):
            places = {path: os.path.relpath(real, self._top) for real, path in checked.items()}
            then = self._settings_then(places | earlier, workspace)
        for path in earlier | then:
            new = workspace.read(path)
            if path in earlier:
                found.append(self._edited(earlier[path], new, then.get(path)))
            elif change := _under_other_rules(new, then[path]):
                found.append(change)
        return sorted(found, key=lambda each: each.path)

    def _settings_then(self, places: dict[str, str], workspace: Workspace) -> dict[str, Settings]:
        """Each design's, from the commit's catalogs and leagues, unless those are faulty."""
        with TemporaryDirectory() as folder, suppress(CannotRun, CatalogError):
            copy = Path(folder).resolve()
            for path in self._fields("ls-tree", "-r", "--name-only", self._commit):
                if _sets_rules(path, workspace):
                    write_file(copy / path, self._content(path))

            def copied(path: Path) -> Path:
                """What the commit lacks, or what lies outside the repository, serves as it is."""
                real = path.resolve()
                twin = (
                    copy / real.relative_to(self._top) if real.is_relative_to(self._top) else real
                )
                return twin if twin.exists() else real

            settings, config = workspace.settings, workspace.config_file
            catalogs = Catalogs(map(copied, settings.catalogs.folders))
            config, here = config and copied(config), Path.cwd()
            here = copy / here.relative_to(self._top) if here.is_relative_to(self._top) else copy
            here.mkdir(parents=True, exist_ok=True)
            # The copy has no folders of designs, and its leagues would warn of that.
            with chdir(here), redirect_stderr(io.StringIO()):
                old = Workspace(replace(settings, catalogs=catalogs), config)
                return {path: old.settings_for(str(copy / was)) for path, was in places.items()}
        return {}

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

    def _edited(self, was: str, new: Source, settings: Settings | None) -> Changed:
        moved = [] if (self._top / was).exists() else [inert(f"It was {shown_path(was)}.")]
        change = _compared(self._source(was, new, settings), new, moved)
        return change or Changed(new.path, "changed", [*moved, "It cannot be evaluated now."])

    def _source(self, was: str, now: Source, settings: Settings | None = None) -> Source:
        raw = self._content(was)
        file_type = type_of(was) or type_by_content(as_text(raw))
        return source_of(now.path, raw, settings or now.settings, file_type)

    def _content(self, path: str) -> bytes:
        return self._git("cat-file", "blob", f"{self._commit}:{path}")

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


def _sets_rules(path: str, workspace: Workspace) -> bool:
    named = workspace.config_file and workspace.config_file.name
    return Path(path).name in (CONFIG_NAME, named) or is_group_catalog(Path(path))


def _under_other_rules(new: Source, settings: Settings) -> Changed | None:
    """For a file that is as it was. None if its stats and findings are too."""
    old = source_of(new.path, new.raw, settings, new.file_type)
    change = _compared(old, new, ["Its catalog or its league changed."])
    is_same = change and change.comparison and not change.comparison["changes"]
    return None if is_same else change


def _compared(old: Source, new: Source, lead: list[str]) -> Changed | None:
    """None if neither can be evaluated."""
    before, after = _report(old), _report(new)
    if not (before and after):
        fault = f"It cannot be evaluated {'as it was' if after else 'now'}."
        return Changed(new.path, "changed", [*lead, fault]) if before or after else None
    comparison = Comparison(before, after)
    try:
        whole = comparison.to_json()
    except Problem:
        return Changed(new.path, "changed", [*lead, "Too much differs to be listed."])
    renamed = [inert(f"Name: {before.name} -> {after.name}")] * (before.name != after.name)
    main, rest = [*lead, *renamed, *main_lines(comparison)], other_lines(comparison)
    main += [] if main or rest else ["No part, stat or finding differs."]
    return Changed(new.path, "changed", main, rest, whole)


def _report(source: Source) -> Report | None:
    try:
        return source.report()
    except Problem:
        return None
