"""`mechwright gallery`."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from mechwright.cli.discovery import Designs, exclude_option, paths_argument
from mechwright.cli.many_designs import Reports, name_within, top_of
from mechwright.cli.options import service_address, waivers_option, with_workspace
from mechwright.cli.printing import CannotRun, counted, inert, print_text, write_file
from mechwright.cli.sources import shown_path
from mechwright.cli.workspace import Workspace
from mechwright.core import limits
from mechwright.core.names import listed, quoted
from mechwright.core.problems import Problem
from mechwright.gallery.site import File, Picture, Site

# Not SVG, which can hold a script.
_PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif")
# It lists what a run wrote, so that the next removes only the pages of designs that are gone.
_LISTING = ".mechwright-gallery"
_OF_A_DESIGN = re.compile(r"(designs|sheets|pictures)/[a-z0-9-]+\.[a-z]+")


@click.command()
@paths_argument
@click.option(
    "--output",
    "-o",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    metavar="DIR",
    help="The folder for the site.",
)
@click.option("--title", default="Mecha designs", show_default=True, help="The site's name.")
@click.option(
    "--workbench",
    default="http://127.0.0.1:8000",
    show_default=True,
    metavar="URL",
    callback=service_address,
    help="The address of the service that its links open designs in.",
)
@exclude_option
@waivers_option
@with_workspace
def gallery(
    paths: Sequence[str],
    output: Path,
    title: str,
    workbench: str,
    exclude: Sequence[str],
    workspace: Workspace,
) -> None:
    """Write a static site of the designs in files and folders."""
    site, folder, top = Site(title, workbench), _Folder(output), top_of(paths)
    reports, count = Reports(Designs(paths, workspace, exclude)), 0
    for source, report in reports:
        place = name_within(source.path, top).with_suffix("").as_posix()
        leagues = [each.name for each in source.settings.leagues_for(report.loaded.system.id)]
        picture = _picture(source.path, report.loaded.design.image or "", top)
        try:
            folder.write(site.design_files(report, place, leagues, picture))
        except Problem as problem:
            reports.refuse(source, problem)
        else:
            count += 1
    folder.write(site.common_files())
    folder.remove_stale_files()
    index = shown_path(str(output / "index.html"))
    print_text(inert(f"Wrote {counted(count, 'design')}. Open {index}.") + "\n")
    reports.finish()


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path, self._listing = path, path / _LISTING
        self._written: list[str] = []
        self._earlier: list[str] = []
        if self._listing.exists():
            self._earlier = self._listing.read_text("utf-8", "replace").split()
        elif (path / "index.html").exists():
            raise CannotRun(
                f"{path} has an index.html that is no gallery's. Choose another folder."
            )

    def write(self, files: Iterable[File]) -> None:
        for name, content in files:
            write_file(self._path / name, content)
            self._written.append(name)

    def remove_stale_files(self) -> None:
        for name in filter(_OF_A_DESIGN.fullmatch, {*self._earlier} - {*self._written}):
            (self._path / name).unlink(missing_ok=True)
        write_file(self._listing, "".join(f"{name}\n" for name in self._written).encode())


def _picture(design: str, image: str, top: str) -> Picture | str | None:
    """A design's `image`: an address, or a file's content. One that will not do is left out."""
    image = image.strip()
    if not image or image.startswith("https://"):
        return image or None
    path = Path(design).parent / image.replace("\\", "/")
    fault = "It is no https:// address, nor a file within the working folder or the designs' own."
    with suppress(OSError, ValueError):
        # A stranger's design must not get any other file of this machine published.
        real = Path(os.path.realpath(path))
        if any(real.is_relative_to(os.path.realpath(each)) for each in (top, os.curdir)):
            if real.suffix.lower() not in _PICTURE_TYPES:
                fault = f"A picture's file is {listed(_PICTURE_TYPES)}."
            elif real.stat().st_size > limits.PICTURE_BYTES:
                fault = f"It is larger than {limits.PICTURE_BYTES // limits.MIB} MiB."
            elif real.is_file():
                return Picture(real.suffix.lower(), real.read_bytes())
    warning = f"{shown_path(design)}: warning: The image {quoted(image)} is left out. {fault}"
    click.echo(inert(warning), err=True)
    return None
