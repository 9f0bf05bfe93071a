"""What a player reads of a design: what is left of each location, and how it performs now."""

from collections.abc import Iterator, Mapping

from mechwright.core.play import game
from mechwright.core.results.model import Model, given, topic
from mechwright.systems.gurps.base.description import Weapon
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.combining.revised import MODE, RevisedCombination
from mechwright.systems.gurps.combining.revised_performance import CombinedPerformance
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.performance.mode import Performance
from mechwright.systems.gurps.play import remains
from mechwright.systems.gurps.play.unit import Site, Unit

_LEFT_OUT = (
    "Critical hits, injury to the crew, fires, knockback, wounding multipliers, and the "
    "special effects of laminate and ablative armor are not modelled."
)
_MOST_NAMED = 5


class LocationStatus(Model):
    hp: int = given(doc="What is left. Of several, the least.")
    hp_each: list[int] = given(doc="For each of its count, or each wheel or track.")
    count: int = given(doc="How many of those work.")
    disabled: bool = given(doc="Whether none does.")
    destroyed: bool = given(doc="Whether all are.")


class WeaponStatus(Model):
    name: str = given()
    location: str = given()
    count: int = given(doc="How many of these can fire.")
    barred: str | None = given(doc="Why none can, or null.")


class MachineStatus(Model):
    disabled: bool = given(doc="Whether it can no longer act.")
    locations: dict[str, LocationStatus] = given()
    weapons: list[WeaponStatus] = given()
    modes: dict[str, Performance] = given(doc="With what still works.")
    core: "MachineStatus | None" = given(optional=True)
    forms: "dict[str, MachineStatus] | None" = given(optional=True)


class CombinationStatus(Model):
    disabled: bool = given(doc="Whether nothing that makes up its body works.")
    modes: dict[str, CombinedPerformance] = given(doc="With what still works.")


class Status(game.Status):
    own: MachineStatus | None

    @topic
    def machine(self) -> MachineStatus | None:
        return self.own

    disabled: bool = given(doc="Whether it can no longer act, which is before it is destroyed.")
    mode: str = given(doc="Or a combiner's combination.")
    members: dict[str, MachineStatus] | None = given(optional=True)
    combinations: dict[str, CombinationStatus | MachineStatus] | None = given(optional=True)
    notes: list[str] = given(doc="What play leaves out.")


def status_of(unit: Unit) -> Status:
    model = unit.anatomy.model
    own = members = combinations = None
    if isinstance(model, Combiner):
        members = {name: _machine(unit, each) for name, each in model.members.items()}
        combinations = {name: _combination(unit, each) for name, each in model.combinations.items()}
        now, mecha = combinations[unit.mode], model.combinations[unit.mode]
    else:
        now = own = _machine(unit, mecha := model)
    destroyed = _is_destroyed(unit, mecha)
    modes: Mapping[str, Performance | CombinedPerformance] = now.modes
    mode = modes[unit.mode] if own else next(iter(modes.values()))
    starved = ["It draws more power than it has."] if mode.power.falls_short else []
    notes = [*([] if now.disabled else starved), _LEFT_OUT]
    summary = "Destroyed" if destroyed else _summary(unit, now.disabled)
    return Status(destroyed, summary, own, now.disabled, unit.mode, members, combinations, notes)


def _is_destroyed(unit: Unit, mecha: Machine | RevisedCombination) -> bool:
    if isinstance(mecha, Machine):
        return unit.is_destroyed(mecha.layout.body)
    gone = [
        unit.is_destroyed(part.mated.section, index)
        or unit.is_destroyed(part.mated.member.layout.body)
        for part in remains.body_of(mecha)
        for index in part.indexes
    ]
    return bool(gone) and all(gone)


def _combination(
    unit: Unit, mecha: Machine | RevisedCombination
) -> CombinationStatus | MachineStatus:
    if isinstance(mecha, Machine):
        return _machine(unit, mecha)
    modes = {MODE: remains.combined_performance(unit, mecha)}
    return CombinationStatus(not remains.holds_together(unit, mecha), modes)


def _machine(unit: Unit, machine: Machine) -> MachineStatus:
    sites = (unit.anatomy.sites[each] for each in machine.layout.sections)
    forms = machine.forms
    return MachineStatus(
        unit.is_disabled(machine),
        {site.section.name: _location(unit, site) for site in sites},
        [_weapon(unit, machine, each) for each in machine.description.weapons],
        {name: remains.performance(unit, machine, each) for name, each in machine.modes.items()},
        _machine(unit, machine.core) if machine.core else None,
        {name: _machine(unit, each) for name, each in forms.items()} if forms else None,
    )


def _location(unit: Unit, site: Site) -> LocationStatus:
    hp, working = unit.hp(site.section), sum(unit.works(site.section))
    destroyed = all(unit.is_destroyed(site.section, index) for index in range(len(hp)))
    return LocationStatus(min(hp), list(hp), working, not working, destroyed)


def _weapon(unit: Unit, machine: Machine, weapon: Weapon) -> WeaponStatus:
    count = weapon.count * remains.share_left(unit, weapon.fitting.section) // 1
    barred = None if count else "Its location is disabled."
    if machine is unit.anatomy.model and weapon.location in machine.modes[unit.mode].folded:
        count, barred = 0, barred or "Its location is folded away."
    return WeaponStatus(weapon.name, weapon.location, count, barred)


def _summary(unit: Unit, disabled: bool) -> str:
    harm = list(_harm(unit))
    more = [f"{len(harm) - _MOST_NAMED:,} more"] if len(harm) > _MOST_NAMED else []
    lead = "Disabled" if disabled else "Damaged" if harm else "Undamaged"
    return ", ".join([lead, *harm[:_MOST_NAMED], *more])


def _harm(unit: Unit) -> Iterator[str]:
    for section, site in unit.anatomy.sites.items():
        for index, left in enumerate(unit.hp(section)):
            if unit.is_destroyed(section, index):
                yield f"{site.called(index)} destroyed"
            elif left < site.location.hp:
                yield f"{site.called(index)} at {left:,} of {site.location.hp:,} HP"
