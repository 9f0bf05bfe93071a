"""The catalogs of every system: ours, and those in a group's own folders."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from mechwright import data
from mechwright.catalog_versions import CatalogError, CatalogVersions
from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.names import listed
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.reading.json_text import parse_checked_json
from mechwright.reading.layout import json_layout
from mechwright.reading.positions import Positions
from mechwright.reading.text import decode
from mechwright.systems import SYSTEM_IDS, system_by_id

FOLDERS_VARIABLE = "MECHWRIGHT_CATALOGS"


class Catalogs:
    def __init__(self, folders: Iterable[Path] = ()) -> None:
        """Each of `folders` is laid out as ours is: `<system>/<version>.json`."""
        self._by_system: dict[str, CatalogVersions] = {}
        self._folders = list({folder.resolve(): folder for folder in folders}.values())
        self._theirs = [path for folder in self._folders for path in _files_in(folder)]
        # A group's faulty file is refused now, and not when a design first asks for it.
        for path in self._theirs:
            try:
                self.versions_of(path.parent.name).get(path.stem)
            except CatalogError as error:
                raise _with_lines(error) from None

    def with_folders(self, more: Iterable[Path]) -> "Catalogs":
        folders = [*self._folders, *more]
        return self if folders == self._folders else Catalogs(folders)

    def versions_of(self, system_id: str) -> CatalogVersions:
        if system_id not in self._by_system:
            theirs = [path for path in self._theirs if path.parent.name == system_id]
            self._by_system[system_id] = CatalogVersions(
                system_by_id(system_id), data.CATALOGS / system_id, theirs, parse_checked_json
            )
        return self._by_system[system_id]

    def all(self) -> list[Catalog]:
        systems = map(self.versions_of, SYSTEM_IDS)
        return [versions.get(version) for versions in systems for version in versions.names]


def _with_lines(error: CatalogError) -> CatalogError:
    flaws = error.problem.flaws
    # Only a file that parses has flaws with pointers.
    if not any(flaw.pointer for flaw in flaws):
        return error
    positions = Positions(decode(error.path.read_bytes()), json_layout)
    placed = (replace(flaw, line=positions.of_pointer(flaw.pointer).line) for flaw in flaws)
    return CatalogError(error.path, Problem(error.problem.status, *placed))


def _files_in(folder: Path) -> list[Path]:
    paths = sorted(folder.glob("*.json")) + sorted(folder.glob("*/*.json"))
    misplaced = [path for path in paths if path.parent.name not in SYSTEM_IDS]
    if misplaced or not paths:
        layout = listed(f"{system_id}/" for system_id in SYSTEM_IDS)
        flaw = Flaw("not-found", f"Expected catalog files in {layout} under {folder}.")
        raise CatalogError(misplaced[0] if misplaced else folder, Problem(WRONG_SHAPE, flaw))
    return paths


def configured_catalogs() -> Catalogs:
    """Ours, and those in the folders that MECHWRIGHT_CATALOGS lists."""
    return _catalogs_in(os.environ.get(FOLDERS_VARIABLE, ""))


@cache
def _catalogs_in(folders: str) -> Catalogs:
    return Catalogs(Path(folder) for folder in folders.split(os.pathsep) if folder)
