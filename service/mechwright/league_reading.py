"""Reading a league. Each name in it is checked, since a mistyped rule would hold nobody back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from mechwright.catalog_versions import LATEST
from mechwright.catalogs import Catalogs
from mechwright.core import limits
from mechwright.core.catalogs.catalog import Catalog, ids_by_spelling
from mechwright.core.evaluation.envelope import Range
from mechwright.core.inputs.shapes import items, load, nested
from mechwright.core.names import fold, listed, quoted, spellings
from mechwright.core.pointers import child
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.core.results.findings import rules_of
from mechwright.league import CODE_PREFIX, League
from mechwright.systems import has_stat, stats_near, system_by_id

_ONE, _SEVERAL = nested("", League), items("", League, most=limits.LEAGUES)


def leagues_in(value: Any, catalogs: Catalogs) -> tuple[League, ...]:
    """A request's `league`, which is one, a list of them, or None."""
    if value is None or isinstance(value, list):
        return resolved(load(_SEVERAL, value or [], "/league"), catalogs)
    return resolved([load(_ONE, value, "/league")], catalogs)


def resolved(leagues: Sequence[League], catalogs: Catalogs) -> tuple[League, ...]:
    """The leagues with ids for their parts' names, and their codes as we spell them."""
    readers = [_Reader(league, catalogs) for league in leagues]
    result = tuple(reader.resolved() for reader in readers)
    if flaws := [flaw for reader in readers for flaw in reader.flaws]:
        raise Problem(WRONG_SHAPE, *flaws)
    return result


class _Reader:
    def __init__(self, league: League, catalogs: Catalogs) -> None:
        self.league = league
        self.catalogs = catalogs
        self.flaws: list[Flaw] = []
        self.whose = league.system or "any system"

    def resolved(self) -> League:
        league = self.league
        found = {
            "catalog": league.catalog and self._version(league.catalog),
            "ban": league.ban and tuple(dict.fromkeys(self._banned_ids())),
            "errors": league.errors and tuple(self._codes("errors", league.errors)),
            "allow": league.allow and tuple(self._codes("allow", league.allow)),
            "expect": league.expect and self._limits(league.expect),
        }
        result = league.but(**{key: value for key, value in found.items() if value})
        for code in sorted({*result.errors} & {*result.allow}):
            self._note(Flaw("invalid-value", f"{code} is in both errors and allow.", "/allow"))
        return result

    def _note(self, flaw: Flaw) -> None:
        self.flaws.append(replace(flaw, pointer=self.league.at + flaw.pointer))

    def _every_catalog(self) -> list[Catalog]:
        systems = map(self.catalogs.versions_of, self.league.system_ids)
        return [versions.get(name) for versions in systems for name in versions.names]

    def _version(self, typed: str) -> str:
        version = typed.strip().lower()
        systems = map(self.catalogs.versions_of, self.league.system_ids)
        known = sorted({name for versions in systems for name in versions.names})
        if version not in known:
            fault = "A league names an exact version." if version == LATEST else ""
            fault = fault or f"There is no catalog {quoted(typed)} for {self.whose}."
            detail = f"{fault} There are {listed(known, 'and')}."
            self._note(Flaw("unknown-catalog", detail, "/catalog", suggestions=known))
        return version

    def _banned_ids(self) -> Iterator[str]:
        parts = [entry for catalog in self._every_catalog() for entry in catalog.parts]
        ids, known = {entry.id for entry in parts}, ids_by_spelling(parts)
        for index, name in enumerate(self.league.ban):
            spelling = fold(name)
            if name in ids:
                yield name
            elif spelling in known:
                # A name that two tech bases share means either's part. An id means one.
                named = [entry.id for entry in parts if spelling in entry.spellings]
                yield from named
                yield from (each.id for each in parts if getattr(each, "counterpart", "") in named)
            else:
                detail = f"No catalog for {self.whose} has the part {quoted(name)}."
                self._note(Flaw("unknown-part", detail, f"/ban/{index}", misspelt=(name, known)))

    def _codes(self, key: str, typed: Sequence[str]) -> Iterator[str]:
        every = (rule for id_ in self.league.system_ids for rule in rules_of(system_by_id(id_).id))
        known = spellings(rule.code for rule in every)
        for index, name in enumerate(typed):
            code, at = known.get(fold(name)), f"/{key}/{index}"
            if code is None:
                detail = f"There is no finding {quoted(name)} in {self.whose}."
                self._note(Flaw("unknown-choice", detail, at, misspelt=(name, known)))
            elif key == "allow" and code.startswith(CODE_PREFIX):
                detail = f"{code} cannot be waived. Change the rule that gives it."
                self._note(Flaw("invalid-value", detail, at))
            else:
                yield code

    def _limits(self, claims: Mapping[str, Any]) -> Mapping[str, Any]:
        if len(claims) > limits.LEAGUE_CLAIMS:
            detail = f"Expected {limits.LEAGUE_CLAIMS} limits at most, not {len(claims):,}."
            self._note(Flaw("too-many", detail, "/expect"))
            return claims
        for path, claim in claims.items():
            at = child("/expect", path)
            if not any(has_stat(id_, path) for id_ in self.league.system_ids):
                detail = f"There is no stat {quoted(path)} in {self.whose}."
                near = stats_near(path, self.league.system_ids)
                self._note(Flaw("unknown-stat", detail, at, misspelt=(path, near)))
            elif _is_empty_range(claim):
                self._note(Flaw("invalid-value", 'Its "min" is above its "max".', at))
        return claims


def _is_empty_range(claim: Any) -> bool:
    if isinstance(claim, tuple):
        return any(map(_is_empty_range, claim))
    if not isinstance(claim, Range) or claim.min is None or claim.max is None:
        return False
    return claim.min > claim.max
