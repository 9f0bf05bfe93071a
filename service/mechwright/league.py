"""Leagues: a group's rules, which stand outside the designs that they judge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mechwright.core.evaluation.common_rules import SOURCE, missed_claim
from mechwright.core.evaluation.envelope import Claim
from mechwright.core.evaluation.report import Loaded
from mechwright.core.inputs.scalars import Input, choice, flag, phrase, title
from mechwright.core.inputs.shapes import Shape, items, keyed
from mechwright.core.names import one_line, quoted
from mechwright.core.results.findings import Fault, Finding, Fix, RuleSet, setting
from mechwright.core.results.stat_paths import single_at
from mechwright.core.schemas.response_types import Either
from mechwright.systems import SYSTEM_IDS, has_stat

# How the codes of a league's own findings start.
CODE_PREFIX = "league-"
_MOST_CHOICES = 10


class Limit(Either, Input[Any]):
    """A claim, or a list of claims of which one must hold."""

    def __init__(self) -> None:
        self.one, self.several = Claim(), items("", Claim(), least=1, most=_MOST_CHOICES)
        super().__init__(self.one, self.several)
        self.allow_none = True

    def read(self, value: Any, at: str, parts: Any) -> Any:
        return (self.several if isinstance(value, list) else self.one).read(value, at, parts)

    def write(self, value: Any) -> Any:
        return (self.several if isinstance(value, tuple) else self.one).write(value)


class League(Shape):
    """A group's rules. A design cannot waive the findings that they give."""

    name: str = title("What findings call it.", default="The league")
    paths: tuple[str, ...] = items("In mechwright.toml, globs of the files it judges.", phrase())
    system: str | None = choice("The system that it judges.", SYSTEM_IDS, otherwise="all of them")
    catalog: str | None = title("The only version allowed, and the default.", default=None)
    homebrew: bool = flag("Whether a design may bring parts and figures of its own.", default=True)
    waivers: bool = flag("Whether a design's own `waive` counts.", default=True)
    ban: tuple[str, ...] = items("Parts that no design may use.", title())
    errors: tuple[str, ...] = items("The codes of findings that count as errors.", title())
    allow: tuple[str, ...] = items("The codes of findings that are waived.", title())
    expect: dict[str, Any] | None = keyed(
        "Limits, by stat path: a value, a `min` and `max`, or a list of those to choose from.",
        Limit(),
        default=None,
    )

    @property
    def system_ids(self) -> Sequence[str]:
        return [self.system] if self.system else SYSTEM_IDS

    @property
    def shown_name(self) -> str:
        return one_line(self.name)

    def limits_for(self, system_id: str) -> dict[str, Any]:
        """Its claims, less those on a stat that only other systems have."""
        claims = (self.expect or {}).items()
        return {path: claim for path, claim in claims if has_stat(system_id, path)}

    def findings_on(self, loaded: Loaded, model: Any) -> list[Finding]:
        return rules.check(Entrant(self, loaded, model))


class Entrant(NamedTuple):
    league: League
    loaded: Loaded
    model: Any


rules = RuleSet[Entrant](None)


@rules.error("league-catalog", SOURCE)
def league_catalog(entrant: Entrant) -> Iterator[Fault]:
    """The design is on another catalog version than the one that its league allows."""
    league, version = entrant.league, entrant.loaded.parts.catalog.version
    if league.catalog not in (None, version):
        message = f"{league.shown_name} plays on catalog {league.catalog}, not {version}."
        fix = Fix(f"Pin it to {league.catalog}.", [setting("/catalog", league.catalog)])
        # A league of every system may name a version that this one lacks.
        yield Fault(message, "/catalog", fix if league.system else None)


@rules.error("league-homebrew", SOURCE)
def league_homebrew(entrant: Entrant) -> Iterator[Fault]:
    """Its league allows no homebrew, and the design has an entry or a component of its own."""
    league, loaded = entrant.league, entrant.loaded
    if not league.homebrew:
        entries = [(entry.name, entry.at) for entry in loaded.parts.homebrew.values()]
        for name, at in (*entries, *loaded.system.improvised(loaded.design)):
            yield Fault(f"{league.shown_name} allows no homebrew, such as {one_line(name)}.", at)


@rules.error("league-banned-part", SOURCE)
def league_banned_part(entrant: Entrant) -> Iterator[Fault]:
    """The design uses a part that its league bans."""
    league, parts = entrant.league, entrant.loaded.parts
    banned = set(league.ban)
    # A part that the design has by default has no place in it.
    placed = {id_ for id_, pointer in parts.used if pointer}
    for id_, pointer in parts.used:
        if id_ in banned and (pointer or id_ not in placed):
            name = one_line(parts.entries[id_].name)
            yield Fault(f"{league.shown_name} bans {name} ({id_}).", pointer)


@rules.error("league-limit", SOURCE)
def league_limit(entrant: Entrant) -> Iterator[Fault]:
    """A stat is not what the league's `expect` says, or this design has no value for it."""
    league = entrant.league
    for path, claim in league.limits_for(entrant.loaded.system.id).items():
        try:
            actual = single_at(entrant.model, path)
        except LookupError:
            actual = None
        if missed := missed_claim(path, actual, claim):
            # A stat such as `tons` is also a key of the document, which is then the place to mend.
            yield Fault(f"{league.shown_name}: {missed}", f"/{path.partition('.')[0]}")


# For a folder's designs taken together. It is given a design's name, and the earlier file with it.
folder_rules = RuleSet[tuple[str, str]](None)


@folder_rules.warning("name-taken", SOURCE)
def name_taken(namesake: tuple[str, str]) -> Iterator[Fault]:
    """Two designs of one system that are checked together have the same name.

    Foundry's ids are made from the name, so one of them would replace the other there.
    """
    name, path = namesake
    yield Fault(f"{quoted(name)} is also the name of {one_line(path)}.", "/name")


def judged(findings: list[Finding], leagues: Sequence[League]) -> list[Finding]:
    """`findings`, with those that a league counts as errors, or allows, marked so."""
    return [_judged(each, leagues) for each in findings] if leagues else findings


def _judged(finding: Finding, leagues: Sequence[League]) -> Finding:
    rule = finding.rule
    if rule.code.startswith(CODE_PREFIX):
        return replace(finding, waiver=None, binding=True)
    if strict := next((each for each in leagues if rule.code in each.errors), None):
        message = f"{finding.message} {strict.shown_name} counts this as an error."
        as_error = replace(rule, severity="error")
        return replace(finding, rule=as_error, message=message, waiver=None, binding=True)
    if lenient := next((each for each in leagues if rule.code in each.allow), None):
        return replace(finding, waiver=f"{lenient.shown_name} allows it.")
    return finding
