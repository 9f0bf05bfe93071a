"""The one pipeline that every front end calls: document → design → model → findings → report."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from mechwright.catalog_versions import LATEST
from mechwright.catalogs import Catalogs, configured_catalogs
from mechwright.core import limits
from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation import common_rules
from mechwright.core.evaluation.document import Document, vet
from mechwright.core.evaluation.envelope import ENVELOPE_KEYS, Envelope, envelope_of
from mechwright.core.evaluation.report import Loaded, Report, Wanted
from mechwright.core.evaluation.shorthand import Shorthand
from mechwright.core.evaluation.system import System
from mechwright.core.evaluation.trials import try_when_asked
from mechwright.core.inputs.scalars import Choice, described
from mechwright.core.inputs.shapes import load, refusals_as_problem
from mechwright.core.names import fold, listed, quoted, spellings
from mechwright.core.pointers import Path, existing
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.core.results.findings import Finding, by_severity, needs_trial
from mechwright.league import League, judged
from mechwright.library import EXAMPLES, Library
from mechwright.systems import SYSTEM_IDS, has_stat, stats_near, system_by_id

_SYSTEM_ID = Choice(SYSTEM_IDS)
ANY_SYSTEM = "*"


@dataclass(frozen=True, slots=True)
class Settings:
    catalogs: Catalogs = field(default_factory=configured_catalogs)
    # The version for a design that pins none, by system id or for ANY_SYSTEM.
    default_versions: Mapping[str, str] = field(default_factory=dict)
    wanted: Wanted = field(default_factory=Wanted)
    waivers: bool = True
    library: Library = EXAMPLES
    leagues: tuple[League, ...] = ()

    def under(self, leagues: Iterable[League]) -> "Settings":
        """These settings with more leagues. One that is there already does not judge twice."""
        known = [each.to_json() for each in self.leagues]
        more = [each for each in leagues if not known or each.to_json() not in known]
        return replace(self, leagues=(*self.leagues, *more)) if more else self

    def leagues_for(self, system_id: str) -> list[League]:
        return [each for each in self.leagues if system_id in each.system_ids]

    def catalog_for(self, system_id: str, pinned: str | None = None) -> Catalog:
        versions = self.catalogs.versions_of(system_id)
        if pinned is not None:
            if fold(pinned) == LATEST:
                detail = f"A pin is an exact version, such as {versions.newest}. Or leave it out."
                flaw = Flaw("unknown-catalog", detail, "/catalog", suggestions=versions.names)
                raise Problem(WRONG_SHAPE, flaw)
            return versions.get(pinned, "/catalog")
        for each in self.leagues_for(system_id):
            if each.catalog in versions.names:
                return versions.get(each.catalog)
        defaults = self.default_versions
        return versions.get(defaults.get(system_id, defaults.get(ANY_SYSTEM)))


def default_versions(choices: Iterable[str]) -> dict[str, str]:
    """Reads the caller's defaults, each as SYSTEM=VERSION or, for any system, as VERSION."""
    versions: dict[str, str] = {}
    for name, _, version in (choice.rpartition("=") for choice in choices):
        earlier = versions.setdefault(load(_SYSTEM_ID, name) if name else ANY_SYSTEM, version)
        if earlier != version:
            detail = f"Give one version for a system, not {quoted(earlier)} and {quoted(version)}."
            raise Problem(WRONG_SHAPE, Flaw("invalid-parameter", detail))
    return versions


def stat_paths(names: Iterable[str]) -> list[Path]:
    """Reads the caller's stat paths, alone or with commas. Some system must have each."""
    paths = [each.strip() for name in names for each in name.split(",")]
    if len(paths) > limits.LIST_ITEMS:
        detail = f"Expected {limits.LIST_ITEMS} stats at most, not {len(paths):,}."
        raise Problem(WRONG_SHAPE, Flaw("too-many", detail))
    return [_known_path(path) for path in dict.fromkeys(paths)]


def _known_path(name: str) -> Path:
    if not any(has_stat(system_id, name) for system_id in SYSTEM_IDS):
        detail = f"No system has the stat {quoted(name)}."
        raise Problem(WRONG_SHAPE, Flaw("unknown-stat", detail, misspelt=(name, stats_near(name))))
    return tuple(name.split("."))


def evaluate_document(document: Document, settings: Settings) -> Report:
    """The report on a design, legal or not. Raises Problem if it cannot be evaluated."""
    try:
        return _report(document, load_design(document.data, settings), settings)
    except Problem as problem:
        if not document.lines:
            raise
        placed = (replace(flaw, line=document.line_of(flaw.pointer)) for flaw in problem.flaws)
        raise Problem(problem.status, *placed) from None


def load_design(
    data: Any, settings: Settings, complete: Callable[[Any, Parts], Any] | None = None
) -> Loaded:
    """`complete` fills in what a partial design lacks, once its catalog is known."""
    size = vet(data)
    system = system_of(data)
    outer = {key: value for key, value in data.items() if key in ENVELOPE_KEYS}
    own = {key: value for key, value in data.items() if key not in ENVELOPE_KEYS}
    envelope = load(envelope_of(system), outer) if outer else Envelope()
    with refusals_as_problem():
        parts = Parts(settings.catalog_for(system.id, envelope.catalog), envelope.homebrew)
        if envelope.homebrew:
            system.check_parts(parts)
    try:
        own = complete(own, parts) if complete else own
        loaded = _load_as_typed(system, own, parts, envelope, size)
    except Problem as problem:
        versions = settings.catalogs.versions_of(system.id)
        hinted = (_with_envelope_keys(versions.hinted(flaw)) for flaw in problem.flaws)
        raise Problem(problem.status, *hinted) from None
    if (count := loaded.design.part_count()) > limits.PARTS:
        detail = f"The design has {count:,} parts and limbs. The limit is {limits.PARTS:,}."
        raise Problem(WRONG_SHAPE, Flaw("too-many", detail))
    if loaded.parts.unpublished or settings.leagues:
        # The findings on parts must not depend on the order in which the keys were written.
        loaded.parts.sort_uses(loaded.design.rank)
    return loaded


def _load_as_typed(
    system: System, own: dict[str, Any], parts: Parts, envelope: Envelope, size: int
) -> Loaded:
    try:
        return Loaded(system, parts, envelope, load(system.design, own, parts=parts), size)
    except Problem:
        # Only now, so that shorthand costs other designs nothing and changes none of them.
        shorthand = Shorthand(own, system.spell_out(own, parts))
        if not shorthand.pieces:
            raise
    data, parts = shorthand.spelt_out(), Parts(parts.catalog, envelope.homebrew)
    try:
        return Loaded(
            system, parts, envelope, load(system.design, data, parts=parts), size, shorthand
        )
    except Problem as problem:
        raise shorthand.problem_as_typed(problem) from None


def system_of(data: Any) -> System:
    if not isinstance(data, dict):
        detail = f"A design is an object, not {described(data)}."
        raise Problem(WRONG_SHAPE, Flaw("wrong-type", detail))
    if data.get("system") in SYSTEM_IDS:
        return system_by_id(data["system"])
    if data.get("system") is None:
        detail = f'"system" is required: {listed(SYSTEM_IDS)}.'
        raise Problem(WRONG_SHAPE, Flaw("missing-key", detail, "/system"))
    try:
        return system_by_id(load(_SYSTEM_ID, data["system"], "/system"))
    except Problem as problem:
        raise Problem(WRONG_SHAPE, replace(problem.flaws[0], code="unknown-system")) from None


def _with_envelope_keys(flaw: Flaw) -> Flaw:
    """An unknown key at the top may be a slip for one that the system's schema does not see."""
    if flaw.code != "unknown-key" or flaw.misspelt is None or flaw.pointer.count("/") > 1:
        return flaw
    key, known = flaw.misspelt
    return replace(flaw, misspelt=(key, {**known, **_ENVELOPE_SPELLINGS}))


_ENVELOPE_SPELLINGS = spellings(ENVELOPE_KEYS)


def _report(document: Document, loaded: Loaded, settings: Settings) -> Report:
    system, parts = loaded.system, loaded.parts
    with refusals_as_problem():
        model = system.build(loaded.design, parts)
        own = system.check(model)
        for entry, at in system.consulted(model):
            parts.use(entry, at)
    if system.fix_trials and any(needs_trial(finding.remedy) for finding in own):
        try_when_asked(own, system, loaded.design, parts, system.fix_trials(model))
    result = common_rules.Result(loaded.envelope, parts, model)
    leagues = settings.leagues_for(system.id)
    findings: list[Finding] = [
        *own,
        *(replace(finding) for finding in document.findings),
        *common_rules.rules.check(result),
        *(finding for each in leagues for finding in each.findings_on(loaded, model)),
    ]
    for finding in findings:
        finding.field = finding.pointer
        if loaded.shorthand:
            loaded.shorthand.lead_back(finding)
        finding.pointer = existing(finding.pointer, document.data)
        if document.lines and finding.line is None:
            finding.line = document.line_of(finding.pointer)
    if settings.waivers and loaded.envelope.waive and all(each.waivers for each in leagues):
        findings += common_rules.waive(findings, loaded.envelope.waive)
    return Report(loaded, model, by_severity(judged(findings, leagues)), settings.wanted)
