"""What the variant rules ask of a combined mecha that is designed by itself."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from mechwright.core.names import fold, quoted
from mechwright.core.numbers import Exact, product, show, total
from mechwright.core.results.findings import Fault, Fix, RuleSet, setting
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.components import Fitting
from mechwright.systems.gurps.base.layout import Section
from mechwright.systems.gurps.battlesuits.controls import BattlesuitSystem
from mechwright.systems.gurps.battlesuits.shells import CoreSystem
from mechwright.systems.gurps.combining.variant import Variant
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.rules.fixes import appending, at_least

rules = RuleSet[Variant](sources.SYSTEM_ID)


@rules.error("member-without-cockpit", sources.VARIANT)
def member_without_cockpit(variant: Variant) -> Iterator[Fault]:
    """Under the variant rules each member has a cockpit."""
    for member in variant.mating.members:
        if not _cockpits([member]):
            message = f"{quoted(member.design.name)} has 0 cockpits; a member needs 1."
            yield Fault(message, member.layout.body.spec.at)


@rules.error("tl-mismatch", sources.VARIANT)
def tl_mismatch(variant: Variant) -> Iterator[Fault]:
    """The combined mecha and its members are all of one TL."""
    tl = variant.machine.design.tl
    for design in (member.design for member in variant.mating.members):
        if design.tl != tl:
            yield Fault(
                f"{quoted(design.name)} is TL{design.tl}; the combined mecha is TL{tl}.",
                f"{design.at}/tl",
                Fix(f"Make it TL{tl}.", [setting(f"{design.at}/tl", tl)]),
            )


@rules.error("weight-mismatch", sources.VARIANT + ". Our ruling: empty weight, with a tolerance")
def weight_mismatch(variant: Variant) -> Iterator[Fault]:
    """Below TL15 the combined mecha weighs what its members do together."""
    machine, book = variant.machine, variant.machine.book
    weight, target = variant.empty_lb, variant.target_lb
    if not variant.needs_leeway:
        return
    leeway = book.target_weight.tolerance * target
    if not target - leeway <= weight <= target + leeway:
        ballast = {"name": "Ballast", "weight_lb": at_least(target - weight)}
        add = Fix(
            "Add ballast to the body.", [appending(machine.layout.body.spec, "components", ballast)]
        )
        yield Fault(
            f"It weighs {show(weight)} lb empty; its members weigh {show(target)}, "
            f"and it may differ by {show(leeway)}.",
            machine.design.at,
            add if weight < target else None,
        )


def _differences(
    own: Mapping[str, Exact], pooled: Mapping[str, Exact], unit: str, at: str
) -> Iterator[Fault]:
    for name in sorted({*own, *pooled}):
        if (has := own.get(name, 0)) != (wanted := pooled.get(name, 0)):
            message = f"It has {show(has)} {unit} {quoted(name)}; its members have {show(wanted)}."
            yield Fault(message, at)


def _fittings(machines: Iterable[Machine]) -> list[Fitting]:
    return [fitting for machine in machines for fitting in machine.components.fittings]


def _magazines(machines: Iterable[Machine]) -> list[Fitting]:
    return [each for each in _fittings(machines) if each.spec.shots is not None]


def _gallons(machines: Iterable[Machine]) -> dict[str, Exact]:
    pool: dict[str, Exact] = {}
    for machine in machines:
        for fuel, gallons in machine.statistics.fuel_gallons.items():
            pool[fuel] = pool.get(fuel, 0) + gallons
    return pool


@rules.error("ammunition-mismatch", sources.VARIANT)
def ammunition_mismatch(variant: Variant) -> Iterator[Fault]:
    """The combined mecha has only its members' types of ammunition, and exactly their load of each.

    That load is both the number of shots and their weight.
    """
    spelling: dict[str, str] = {}

    def load(magazines: list[Fitting], key: str) -> dict[str, Exact]:
        figures: dict[str, Exact] = defaultdict(int)
        for each in magazines:
            name = each.spec.ammunition or each.spec.called
            figures[spelling.setdefault(fold(name), name)] += each.count * getattr(each.spec, key)
        return figures

    own, pooled, at = _magazines(variant.own), _magazines(variant.pooled), variant.machine.design.at
    pooled_shots = load(pooled, "shots")
    for each in own:
        name = each.spec.ammunition or each.spec.called
        if not each.spec.shots and fold(name) not in spelling:
            yield Fault(f"No member uses the ammunition {quoted(name)}.", each.spec.at)
    by_count = [*_differences(load(own, "shots"), pooled_shots, "shots of", at)]
    yield from by_count or _differences(
        load(own, "ammunition_lb"), load(pooled, "ammunition_lb"), "lb of", at
    )


@rules.error("fuel-mismatch", sources.VARIANT)
def fuel_mismatch(variant: Variant) -> Iterator[Fault]:
    """The combined mecha burns only fuels that its members burn, and has exactly their gallons."""
    combined, members = variant.own, variant.pooled
    burnt = {fitting.fuel for fitting in _fittings(members)}
    for fitting in _fittings(combined):
        if fitting.fuel and fitting.fuel not in burnt:
            yield Fault(f"No member burns {quoted(fitting.fuel.name)}.", fitting.spec.at)
    at = variant.machine.design.at
    yield from _differences(_gallons(combined), _gallons(members), "gallons of", at)


def _cockpits(machines: Iterable[Machine]) -> dict[Section, Counter[str]]:
    """The cockpits in all of each location's `count`, by catalog id, with those of a core."""
    held: dict[Section, Counter[str]] = {}
    for machine in machines:
        for station in machine.components.stations:
            if station.spec.entry:
                held.setdefault(station.section, Counter())[station.spec.entry.id] += station.count
        if isinstance(machine.system, BattlesuitSystem):
            held.setdefault(machine.layout.body, Counter())["battlesuit system"] += 1
        if machine.core and isinstance(machine.system, CoreSystem):
            for inner, seats in _cockpits([machine.core]).items():
                held.setdefault(machine.system.holder_of(inner), Counter()).update(seats)
    return held


@rules.error("cockpit-mismatch", sources.VARIANT)
def cockpit_mismatch(variant: Variant) -> Iterator[Fault]:
    """The combined mecha has the same number and types of cockpit as its members have together.

    A master-slave suit's system counts as a cockpit.
    """
    own, pooled = (
        sum(_cockpits(machines).values(), Counter[str]())
        for machines in ([variant.machine], variant.mating.members)
    )
    yield from _differences(own, pooled, "of", variant.machine.design.at)


@rules.error("cargo-mismatch", sources.VARIANT + ". Our ruling: by volume")
def cargo_mismatch(variant: Variant) -> Iterator[Fault]:
    """The combined mecha has exactly its members' cargo space."""
    machine = variant.machine
    own = total(each.statistics.cargo_cf for each in variant.own)
    pooled = total(each.statistics.cargo_cf for each in variant.pooled)
    if own != pooled:
        body = machine.layout.body.spec
        edit = setting(f"{body.at}/cargo_cf", at_least(body.cargo_cf + pooled - own))
        yield Fault(
            f"It has {show(own)} cf of cargo; its members have {show(pooled)}.",
            f"{body.at}/cargo_cf",
            Fix("Make up the difference in the body.", [edit]),
        )


@rules.error("cockpit-mated-elsewhere", sources.VARIANT)
def cockpit_mated_elsewhere(variant: Variant) -> Iterator[Fault]:
    """A member's location with a cockpit mates with the location that holds that same cockpit."""
    theirs, own = _cockpits(variant.mating.members), _cockpits([variant.machine])
    for section in variant.machine.layout.sections:
        room: dict[str, Exact] = dict(own.get(section, {}))
        for each in variant.mating.mated[section.spec]:
            for id_, count in theirs.get(each.section, {}).items():
                room[id_] = room.get(id_, 0) - product(count, each.copies, over=each.section.count)
                if room[id_] < 0:
                    yield Fault(
                        f"{each.called} holds a {quoted(id_)}, but mates with "
                        f"{quoted(section.name)}, which has none left for it.",
                        each.mate.at,
                    )
