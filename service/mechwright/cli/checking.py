"""The work of `check`: each file is evaluated, here or by a service, and fixed if asked."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from mechwright.catalog_versions import CatalogError
from mechwright.catalogs import checked_catalog
from mechwright.cli.printing import inert, warn_of_other_names
from mechwright.cli.recognition import is_catalog
from mechwright.cli.results import Answer, Checked, Cured, amended, checked, refused
from mechwright.cli.sources import STDIN, Source, read_source, shown_path
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.core.results.findings import Finding
from mechwright.league import folder_rules


class Names:
    """The file that first had each name."""

    def __init__(self) -> None:
        self._paths: dict[tuple[str, str], str] = {}

    def findings_on(self, source: Source, answer: Answer) -> list[Finding]:
        if "problem" in answer:
            return []
        first = self._paths.setdefault((answer["system"], answer["name"]), source.path)
        if first == source.path:
            return []
        return folder_rules.check((answer["name"], shown_path(first)))


def each_checked(sources: Iterable[Source], server: str | None, *, fix: bool) -> Iterator[Checked]:
    names = Names()
    catalogs: list[Checked] = []
    entered = set()
    for source, answer in _answers(_designs_among(sources, catalogs), server):
        system_id = answer.get("system", "")
        for league in source.settings.leagues_for(system_id):
            if (league.name, system_id) not in entered:
                entered.add((league.name, system_id))
                warn_of_other_names(league.name, system_id, league.expect or ())
        namesakes = names.findings_on(source, answer)
        file = checked(source, amended(source, answer, namesakes))
        yield _fixed(source, namesakes) if fix and any(mark.fix for mark in file.marks) else file
    yield from catalogs


def _designs_among(sources: Iterable[Source], catalogs: list[Checked]) -> Iterator[Source]:
    """A catalog that is named is checked as one, and goes into `catalogs`."""
    for source in sources:
        if source.path != STDIN and is_catalog(source):
            catalogs.append(_as_catalog(source))
        else:
            yield source


def _as_catalog(source: Source) -> Checked:
    click.echo(inert(f"{shown_path(source.path)} is a catalog, and is checked as one."), err=True)
    try:
        catalog, _ = checked_catalog(Path(source.path))
    except CatalogError as error:
        own = error.path == Path(source.path)
        problem = Problem(WRONG_SHAPE, Flaw("invalid-value", str(error), "/extends"))
        return checked(source, refused(error.problem if own else problem))
    about = {"version": catalog.version, "sha256": catalog.sha256}
    report = {"system": catalog.system, "name": catalog.version, "catalog": about}
    return checked(source, report | {"valid": True, "findings": []})


def _answers(sources: Iterable[Source], server: str | None) -> Iterator[tuple[Source, Answer]]:
    if server is None:
        return ((source, _answer(source)) for source in sources)
    from mechwright.cli.remote import answers_from

    return answers_from(server, sources)


def _answer(source: Source) -> Answer:
    try:
        return source.report().to_json()
    except Problem as problem:
        return refused(problem)
    except Exception as error:  # even a fault of ours in one design must stop no other
        detail = f"Mechwright failed. The fault is ours, not the design's: {error!r}"
        return refused(Problem(500, Flaw("internal-error", detail)))


def _fixed(source: Source, namesakes: list[Finding]) -> Checked:
    """Fixes the file, and checks it as it then is."""
    from mechwright.editing.fixing import fixed
    from mechwright.editing.patching import Declined
    from mechwright.editing.saving import save

    result = fixed(source.raw, source.file_type, source.settings)
    unsaved = None
    if result.cured:
        try:
            save(Path(source.path), source.raw, result.raw)
        except Declined as reason:
            unsaved = str(reason)
        source = read_source(source.path, source.settings, source.file_type)
    file = checked(source, amended(source, _answer(source), namesakes))
    if unsaved is None:
        file.fixed = [
            Cured(each.rule.code, each.message, each.fix.description)
            for each in result.cured
            if each.fix
        ]
    for mark in file.marks:
        if mark.fix and mark.waiver is None:
            mark.fix_declined = unsaved or result.declined.get((mark.code, mark.pointer))
    return file
