"""The rules that hold in every system: claims, provenance and waivers."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from mechwright.core import limits
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.envelope import Envelope, Range, Waiver
from mechwright.core.inputs.scalars import FLAGS, described, is_numeral
from mechwright.core.names import fold, listed, nearest, one_line, quoted, spellings
from mechwright.core.numbers import Fraction, reported, show
from mechwright.core.pointers import child, outwards
from mechwright.core.results.findings import Fault, Finding, RuleSet
from mechwright.core.results.model import Model
from mechwright.core.results.stat_paths import keys_in, member, single_at

SOURCE = "Mechwright"


class Result:
    def __init__(self, envelope: Envelope, parts: Parts, model: Model) -> None:
        self.claims = envelope.expect or {}
        self.parts = parts
        self.model = model

    def resting_on(self, provenance: str) -> Iterator[Fault]:
        for id_, (pointer, *others) in self.parts.unpublished.items():
            entry = self.parts.entries[id_]
            if entry.provenance == provenance and id_ not in self.parts.homebrew:
                what = listed(entry.unpublished, "and") if entry.unpublished else "its figures"
                how = f" {one_line(entry.source)}" if entry.source else ""
                message = f"{one_line(entry.name)} ({id_}) has {provenance} values for {what}."
                yield Fault(message + how, pointer, also=others)


rules = RuleSet[Result](None)


@rules.error("expectation-missed", SOURCE)
def expectation_missed(result: Result) -> Iterator[Fault]:
    """A stat is not what the design's `expect` says, or there is no such stat.

    Claims are checked against the values as reported, which are rounded to four decimals.
    """
    for count, (path, claim) in enumerate(result.claims.items()):
        pointer = child("/expect", path)
        try:
            actual = single_at(result.model, path)
        except LookupError:
            hint = _nearest_stat(result.model, path) if count < limits.ERRORS_LISTED else ""
            yield Fault(f"There is no stat {quoted(path)}.{hint}", pointer)
            continue
        if message := missed_claim(path, actual, claim):
            yield Fault(message, pointer)


def missed_claim(path: str, actual: Any, claim: Any) -> str | None:
    """How the stat at `path` misses a claim, if it does. A tuple is met by any one of its own."""
    if any(_meets(actual, each) for each in _options(claim)):
        return None
    return f"{one_line(path)} is {worded(actual)}; expected {worded_claim(claim)}."


def worded_claim(claim: Any) -> str:
    return listed(map(worded, _options(claim)))


def _options(claim: Any) -> tuple[Any, ...]:
    return claim if isinstance(claim, tuple) else (claim,)


def _is_figure(value: object) -> bool:
    return type(value) in (int, Fraction)


def _meets(actual: Any, claim: Any) -> bool:
    if isinstance(claim, Range):
        return (
            _is_figure(actual)
            and (claim.min is None or reported(actual) >= claim.min)
            and (claim.max is None or reported(actual) <= claim.max)
        )
    if _is_figure(actual):
        return _is_figure(claim) and reported(actual) == claim
    if isinstance(actual, str):
        # A claim that looks like a number was read as one, as for a part that is named "007".
        if _is_figure(claim):
            return is_numeral(actual) and "e" not in fold(actual) and Decimal(actual) == claim
        return claim is not None and fold(actual) == fold(str(claim))
    return actual is (FLAGS.get(fold(claim), claim) if isinstance(claim, str) else claim)


def worded(value: Any) -> str:
    if isinstance(value, Range):
        bounds = {"at least": value.min, "at most": value.max}
        return " and ".join(f"{word} {show(n)}" for word, n in bounds.items() if n is not None)
    return show(value) if _is_figure(value) else described(value)


def _nearest_stat(stats: Any, path: str) -> str:
    """A hint for the first key of `path` that leads nowhere."""
    keys = path.split(".")
    for depth, key in enumerate(keys):
        try:
            stats = member(stats, key)
        except LookupError:
            known = () if isinstance(stats, list | tuple) else keys_in(stats)
            for meant in nearest(key, spellings(known), 1):
                return f" Did you mean {one_line('.'.join([*keys[:depth], meant]))}?"
            break
    return ""


@rules.note("house-figure", SOURCE)
def house_figure(result: Result) -> Iterator[Fault]:
    """The result rests on a figure that the catalog's maker invented. It is not the author's."""
    return result.resting_on("house")


@rules.note("derived-figure", SOURCE)
def derived_figure(result: Result) -> Iterator[Fault]:
    """The result rests on a figure that was fitted to published ones. It is not the author's."""
    return result.resting_on("derived")


@rules.note("homebrew-figure", SOURCE)
def homebrew_figure(result: Result) -> Iterator[Fault]:
    """The result rests on one of the design's own `homebrew` entries."""
    for id_, (pointer, *others) in result.parts.unpublished.items():
        if entry := result.parts.homebrew.get(id_):
            message = f"{quoted(entry.name)} is this design's homebrew, not the catalog's."
            yield Fault(message, pointer or entry.at, also=others)


@rules.note("homebrew-replaces", SOURCE)
def homebrew_replaces(result: Result) -> Iterator[Fault]:
    """A `homebrew` entry has the id of a catalog entry, and takes its place in this design."""
    catalog = result.parts.catalog
    for id_, entry in result.parts.homebrew.items():
        if id_ in catalog.entries:
            yield Fault(f"This replaces {id_} of catalog {catalog.version}.", entry.at)


waiver_rules = RuleSet[Sequence[Waiver]](None)


@waiver_rules.warning("unused-waiver", SOURCE)
def unused_waiver(unused: Sequence[Waiver]) -> Iterator[Fault]:
    """A waiver matches no finding. Its code or pointer is mistyped, or the fault is cured."""
    for waiver in unused:
        place = f" at {quoted(waiver.pointer)}" if waiver.pointer else ""
        yield Fault(f"There is no finding {quoted(waiver.code)}{place} to waive.", waiver.at)


def waive(findings: Sequence[Finding], waivers: Sequence[Waiver]) -> list[Finding]:
    """Mark the findings that `waivers` cover. Returns a warning for each that covers none."""
    codes = spellings({finding.rule.code for finding in findings})
    scopes = [(codes.get(fold(waiver.code)), waiver.pointer) for waiver in waivers]
    first: dict[tuple[str | None, str], int] = {}
    for index, scope in enumerate(scopes):
        first.setdefault(scope, index)
    used = set()
    # By lookup, since a thousand rounds can have many findings, and a design 500 waivers.
    for finding in findings:
        # Not `pointer` alone, which is shorter where the document has a shorthand or a default.
        places = (finding.pointer, finding.field, *finding.also)
        around = ((finding.rule.code, pointer) for each in places for pointer in outwards(each))
        if covering := [scope for scope in around if scope in first]:
            used.update(covering)
            if not finding.binding:
                finding.waiver = waivers[min(first[scope] for scope in covering)].reason
    unused = [waiver for waiver, scope in zip(waivers, scopes, strict=True) if scope not in used]
    return waiver_rules.check(unused)
