"""For the commands that make something of each of many designs."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import click

from mechwright.cli.discovery import Designs
from mechwright.cli.one_design import tell_problem
from mechwright.cli.printing import CannotRun, escaped, inert, print_text, write_file
from mechwright.cli.sources import STDIN, Source, shown_path
from mechwright.core.evaluation.report import Report
from mechwright.core.problems import Problem

output_option = click.option(
    "--output",
    "-o",
    type=click.Path(),
    help="Write to this file, or into this folder, and not to standard output.",
)


class Reports:
    """Each design's report. One that cannot be evaluated is told, and stops no other."""

    def __init__(
        self, designs: Designs, evaluate: Callable[[Source], Report] = Source.report
    ) -> None:
        self._designs = designs
        self._evaluate = evaluate
        self._unreadable = False

    def __iter__(self) -> Iterator[tuple[Source, Report]]:
        source = None
        for source in self._designs:
            try:
                report = self._evaluate(source)
            except Problem as problem:
                self.refuse(source, problem)
            else:
                yield source, report
        if source is None:
            raise CannotRun("Found no design.")

    def refuse(self, source: Source, problem: Problem) -> None:
        tell_problem(source, problem)
        self._unreadable = True

    def finish(self) -> None:
        sys.exit(1 if self._unreadable else 0)


def top_of(paths: Sequence[str]) -> str:
    """The deepest folder that holds all of `paths`."""
    places = [Path(each).absolute() for each in paths]
    return os.path.commonpath([os.path.normpath(it if it.is_dir() else it.parent) for it in places])


def name_within(path: str, top: str) -> Path:
    return Path("stdin" if path == STDIN else os.path.relpath(path, top))


class Output:
    """Standard output or a file for one design, and a folder for several."""

    def __init__(
        self, paths: Sequence[str], output: str | None, suffix: str, designs: Designs
    ) -> None:
        self._suffix, self._designs = suffix, designs
        self._path = Path(output) if output else None
        self._top = top_of(paths)
        several = len(paths) > 1 or Path(paths[0]).is_dir()
        if several and not output:
            raise click.UsageError("For several designs, name a folder with --output.")
        self._folder = several or (output and (output.endswith("/") or Path(output).is_dir()))
        self._written: set[str] = set()

    def add(self, source: Source, content: bytes, syntax: str) -> None:
        if self._path is None:
            text = escaped(content.decode(), syntax)
            print_text(text.removesuffix("\n") + "\n", styled=False)
            return
        path = self._path / self._name_for(source) if self._folder else self._path
        if self._designs.has(path):
            hint = " Choose another folder, or --exclude it." if self._folder else ""
            raise click.UsageError(
                inert(f"--output would overwrite the design {shown_path(str(path))}.{hint}")
            )
        write_file(path, content)

    def _name_for(self, source: Source) -> Path:
        own = name_within(source.path, self._top)
        # a.mtf and a.yaml may stand side by side, and some disks do not tell letter case apart.
        name = own.with_suffix(self._suffix)
        while str(name).casefold() in self._written:
            own = name = own.with_name(own.name + self._suffix)
        self._written.add(str(name).casefold())
        return name
