"""Catalog files on disk: ours, and those that a group adds."""

import hashlib
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.entries import TABLE, Entry, spelling_index
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.system import System
from mechwright.core.inputs.scalars import refusal, text, title
from mechwright.core.inputs.shapes import Shape, items, load, nested, refusals_as_problem
from mechwright.core.names import fold, listed, one_line, quoted
from mechwright.core.output import json_bytes
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem

LATEST = "latest"
_MOST_ENTRIES = 10_000
_OUR_VERSION = re.compile(r"\d+\.\d+\.\d+")
GROUP_VERSION = re.compile(r"[a-z][a-z0-9-]*-\d+\.\d+\.\d+")


class CatalogError(Exception):
    """A catalog file is faulty. The message gives the file and each place in it."""

    def __init__(self, path: Path, problem: Problem) -> None:
        lines = []
        for error in problem.to_json()["errors"]:
            place = f"{path}:{error['line']}" if "line" in error else str(path)
            lines.append(": ".join(filter(None, (place, error["pointer"], error["detail"]))))
        super().__init__("\n".join(map(one_line, lines)))
        self.path = path
        self.problem = problem


def catalog_file_shape(system: System) -> type[Shape]:
    class CatalogFile(Shape):
        """One version of a system's figures."""

        schema: str | None = text("For editors. Ignored.", default=None, key="$schema")
        system_id: str = title("The system that it is for.", key="system")
        version: str = title("The same as the file's name.")
        extends: str | None = title("A version whose entries this one starts from.", default=None)
        description: str = text("What it holds.", default="")
        tables: tuple[Entry, ...] = items("The rules' own figures.", system.entry, unique="id")
        entries: tuple[Entry, ...] = items("Parts.", system.entry, unique="id", most=_MOST_ENTRIES)

    return CatalogFile


class CatalogVersions:
    """Every version of one system's catalog. A file is read and checked on first use."""

    def __init__(
        self, system: System, ours: Path, theirs: Iterable[Path], parse: Callable[[bytes], Any]
    ) -> None:
        self.system = system
        self._parse = parse
        self._file = nested("", catalog_file_shape(system))
        self._loaded: dict[str, Catalog] = {}
        self._defaults = cache(lambda: self._tables_in(ours / "defaults"))
        shipped = sorted(ours.glob("*.json"), key=lambda path: [*map(int, path.stem.split("."))])
        self._paths = {path.stem: path for path in shipped}
        self.newest = shipped[-1].stem
        for path in theirs:
            if not GROUP_VERSION.fullmatch(path.stem):
                detail = "A group's version carries the group's name, as in club-1.0.0.json."
                raise CatalogError(path, Problem(WRONG_SHAPE, Flaw("invalid-value", detail)))
            if self._paths.setdefault(path.stem, path) != path:
                detail = f"{self._paths[path.stem]} is this version too."
                raise CatalogError(path, Problem(WRONG_SHAPE, Flaw("duplicate-name", detail)))

    @property
    def names(self) -> list[str]:
        return list(self._paths)

    def get(self, version: str | None = None, at: str = "") -> Catalog:
        """The catalog of `version`, or else our newest. `at` is where a document asked for it."""
        version = self.newest if version is None else version.strip().lower()
        if version == LATEST:
            version = self.newest
        if version not in self._paths:
            detail = (
                f"{self.system.id} has no catalog {quoted(version)}. "
                f"It has {listed(self.names, 'and')}."
            )
            flaw = Flaw("unknown-catalog", detail, at, suggestions=self.names)
            raise Problem(WRONG_SHAPE, flaw)
        return self._load(version, ())

    def hinted(self, flaw: Flaw) -> Flaw:
        """If the flaw is an unknown part that other versions have, it names those versions."""
        if flaw.code != "unknown-part" or flaw.misspelt is None:
            return flaw
        wanted = [(kind, fold(flaw.misspelt[0])) for kind in self.system.kinds]
        having = [each for each in self.names if self.get(each).by_spelling.keys() & wanted]
        if not having:
            return flaw
        hint = f'It is in {listed(having, "and")}: give the design "catalog": "{having[-1]}".'
        return replace(flaw, detail=f"{flaw.detail} {hint}", misspelt=None, suggestions=())

    def _load(self, version: str, extenders: tuple[str, ...]) -> Catalog:
        if version not in self._loaded:
            path = self._paths[version]
            try:
                with refusals_as_problem():
                    self._loaded[version] = self._read(path, (*extenders, version))
            except OSError as error:
                unreadable = Flaw("unreadable", error.strerror or "It cannot be read.")
                raise CatalogError(path, Problem(WRONG_SHAPE, unreadable)) from None
            except Problem as problem:
                raise CatalogError(path, problem) from None
        return self._loaded[version]

    def _read(self, path: Path, chain: tuple[str, ...]) -> Catalog:
        raw = path.read_bytes()
        file = load(self._file, self._parse(raw))
        for key, given, wanted in (
            ("system", file.system_id, self.system.id),
            ("version", file.version, path.stem),
        ):
            if given != wanted:
                detail = f"The file's path says {wanted}, not {quoted(given)}."
                raise refusal("invalid-value", detail, f"/{key}")
        return self._built(file, raw, chain)

    def made_of(self, data: Any) -> tuple[Catalog, dict[str, Any]]:
        """The catalog that a file with this data would be, and the data in its canonical form."""
        file = load(self._file, data)
        with refusals_as_problem():
            return self._built(file, json_bytes(file.to_json()), (file.version,)), file.to_json()

    def _built(self, file: Any, raw: bytes, chain: tuple[str, ...]) -> Catalog:
        base = None
        if file.extends is not None:
            if file.extends not in self._paths or file.extends in chain:
                others = listed((each for each in self._paths if each not in chain), "and")
                raise refusal("unknown-catalog", f"It can extend only {others}.", "/extends")
            base = self._load(file.extends, chain)
            if not base.shipped:
                # Ours never change, but a group's base might, and the hash must show it.
                raw += base.sha256.encode()
            if not _OUR_VERSION.fullmatch(file.version):
                self._check_additions(Parts(base, [*file.tables, *file.entries]))
        catalog = Catalog(
            system=self.system.id,
            version=file.version,
            sha256=hashlib.sha256(raw).hexdigest(),
            description=file.description,
            extends=file.extends,
            shipped=_OUR_VERSION.fullmatch(file.version) is not None,
            entries=self._merged(base, [*file.tables, *file.entries]),
            defaults=self._defaults,
            newest=self.get,
        )
        self.system.check_parts(Parts(catalog))
        return catalog

    def _check_additions(self, parts: Parts) -> None:
        """Checks a group's entries as homebrew is checked, so that errors point at theirs."""
        inherited = (entry for id_, entry in parts.entries.items() if id_ not in parts.homebrew)
        spelling_index([*inherited, *parts.homebrew.values()])
        self.system.check_parts(parts)

    def _tables_in(self, folder: Path) -> dict[str, Entry]:
        tables = items("", self.system.entry)
        files = (self._parse(path.read_bytes()) for path in sorted(folder.glob("*.json")))
        return {table.id: table for file in files for table in load(tables, file["tables"])}

    def _merged(self, base: Catalog | None, own: list[Entry]) -> Mapping[str, Entry]:
        entries = Parts(base, own).entries if base else {entry.id: entry for entry in own}
        tables = {id_ for id_, entry in entries.items() if entry.kind == TABLE}
        missing = self.system.tables_lacking(tables)
        if missing:
            detail = f'It lacks the tables {listed(missing, "and")}. Give them, or "extends".'
            raise refusal("missing-key", detail, "/tables")
        return entries
