"""`mechwright.toml`: a group's settings and leagues."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from mechwright.catalog_versions import CatalogError
from mechwright.cli.printing import CannotRun, inert
from mechwright.cli.sources import shown_path
from mechwright.core import limits
from mechwright.core.evaluation.document import vet
from mechwright.core.inputs.scalars import phrase
from mechwright.core.inputs.shapes import Shape, items, load, nested
from mechwright.core.names import quoted
from mechwright.core.pointers import existing, keys_of
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem, too_large
from mechwright.league import League
from mechwright.league_reading import resolved
from mechwright.pipeline import Settings
from mechwright.reading.text import as_text, decode
from mechwright.reading.toml_text import parse_toml, toml_line
from mechwright.systems import SYSTEM_IDS, has_stat

Matcher = Callable[[str], bool]


class ConfigFile(Shape):
    catalogs: tuple[str, ...] = items("Folders of the group's own catalog versions.", phrase())
    exclude: tuple[str, ...] = items("Globs of the files and folders to leave out.", phrase())
    league: tuple[League, ...] = items("The leagues.", League, unique="name")


_FILE = nested("", ConfigFile)


class Config:
    def __init__(self, path: Path, settings: Settings, roots: Sequence[Path]) -> None:
        """Its folders and globs start from any of `roots`. A mistake in it raises CannotRun."""
        self.path = path
        self._shown = shown_path(os.path.relpath(path))
        self._roots = [f"{root}".rstrip(os.sep) + os.sep for root in roots]
        with path.open("rb") as stream:
            raw = stream.read(limits.CONFIG_BYTES + 1)
        try:
            file: ConfigFile = load(_FILE, _data_in(raw))
            catalogs = settings.catalogs.with_folders(_folders(file.catalogs, roots))
            self._leagues = resolved(file.league, catalogs)
            self._excluded = _matcher(file.exclude, "/exclude")
            self._entered = [_matcher(each.paths, f"{each.at}/paths") for each in self._leagues]
        except Problem as problem:
            raise CannotRun("\n".join(self._messages(problem, raw))) from None
        except CatalogError as error:
            raise CannotRun(str(error)) from None
        self._settings = replace(settings, catalogs=catalogs)
        self._warn_of_empty_leagues(roots)

    def excludes(self, path: str, *, folder: bool = False) -> bool:
        return any(self._excluded(each + "/" * folder) for each in self._relative(path))

    def settings_for(self, path: str | None) -> Settings:
        """A design that has no `path` is judged only by the leagues that have no `paths`."""
        places = self._relative(path) if path else []
        leagues = [
            league
            for league, matches in zip(self._leagues, self._entered, strict=True)
            if not league.paths or any(map(matches, places))
        ]
        return self._settings.under(leagues)

    def _relative(self, path: str) -> list[str]:
        return [path.removeprefix(root) for root in self._roots if path.startswith(root)]

    def _messages(self, problem: Problem, raw: bytes) -> Iterator[str]:
        for error in problem.to_json()["errors"]:
            pointer = error["pointer"]
            line = error.get("line") or (_line_of(pointer, as_text(raw)) if pointer else 1)
            keys = ".".join(key for key in keys_of(pointer) if not key.isdigit())
            yield ": ".join(filter(None, (f"{self._shown}:{line}", keys, error["detail"])))

    def _warn_of_empty_leagues(self, roots: Sequence[Path]) -> None:
        """It is no error, since Git keeps no folder for a season that has no designs yet."""
        for league in self._leagues:
            for glob in league.paths:
                folder, slash, _ = glob.removeprefix("./").lstrip("/").partition("/")
                is_literal = slash and not set(folder) & set("*?[!\\")
                if is_literal and not any((root / folder).is_dir() for root in roots):
                    warning = f"{quoted(glob)} matches nothing: there is no such folder."
                    click.echo(inert(f"{self._shown}: warning: {league.name}: {warning}"), err=True)


def _data_in(raw: bytes) -> dict[str, Any]:
    if len(raw) > limits.CONFIG_BYTES:
        raise too_large("The file", limits.CONFIG_BYTES)
    data = parse_toml(decode(raw)) if as_text(raw).strip() else {}
    vet(data)
    leagues = data.get("league")
    if isinstance(leagues, dict):
        detail = "Start each league with [[league]], in double brackets."
        raise Problem(WRONG_SHAPE, Flaw("wrong-type", detail, "/league"))
    for league in leagues if isinstance(leagues, list) else ():
        if isinstance(league, dict) and isinstance(league.get("expect"), dict):
            league["expect"] = dict(_claims(league["expect"]))
    return data


def _claims(table: dict[str, Any], start: str = "") -> Iterator[tuple[str, Any]]:
    """TOML reads an unquoted `classic.cost` as a table within a table. This joins it again."""
    for key, value in table.items():
        path = start + key
        if isinstance(value, dict) and any(_leads_on(path, *each) for each in value.items()):
            yield from _claims(value, f"{path}.")
        else:
            yield path, value


def _leads_on(path: str, key: str, value: Any) -> bool:
    if isinstance(value, dict):
        return True
    return key not in ("min", "max") and any(has_stat(id_, f"{path}.{key}") for id_ in SYSTEM_IDS)


def _line_of(pointer: str, text: str) -> int:
    # A stat's path may have been written as one key, or as several.
    data = parse_toml(text)
    places = (existing(each, data) for each in (pointer, pointer.replace(".", "/")))
    return toml_line(text, max(places, key=len))


def _folders(names: Sequence[str], roots: Sequence[Path]) -> Iterator[Path]:
    for index, name in enumerate(names):
        folder = next((root / name for root in roots if (root / name).is_dir()), None)
        if folder is None:
            flaw = Flaw("not-found", f"There is no folder {quoted(name)}.", f"/catalogs/{index}")
            raise Problem(WRONG_SHAPE, flaw)
        yield Path(os.path.relpath(folder))


def _matcher(globs: Sequence[str], at: str) -> Matcher:
    if not globs:
        return lambda path: False
    # Imported here because it is slow to load, and many files have no globs.
    from pathspec import GitIgnoreSpec

    for index, glob in enumerate(globs):
        if "\\" in glob or ".." in glob.split("/") or not glob.strip():
            detail = "A glob leads down from this file's folder, with forward slashes."
            raise Problem(WRONG_SHAPE, Flaw("invalid-value", detail, f"{at}/{index}"))
        # Each one multiplies the time that a match can take.
        if len(re.findall(r"\*+", glob)) > limits.GLOB_STARS:
            detail = f"A glob has {limits.GLOB_STARS} wildcards at most."
            raise Problem(WRONG_SHAPE, Flaw("too-many", detail, f"{at}/{index}"))
    lines = ["**" if glob in (".", "./") else re.sub(r"^\./", "/", glob) for glob in globs]
    try:
        return GitIgnoreSpec.from_lines(lines).match_file
    except (ValueError, re.error) as error:
        raise Problem(WRONG_SHAPE, Flaw("invalid-value", f"{error}.", at)) from None
