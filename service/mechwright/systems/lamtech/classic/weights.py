"""Rule 1: the tons and the slots of each part. With rule 2's heat sinks and rule 9's gear."""

from typing import ClassVar, Generic, TypeVar

from mechwright.core.catalogs.entries import Entry
from mechwright.core.numbers import Exact, ratio, round_up, total
from mechwright.core.results.model import FROM_CATALOG, Model, Worked, lazy, stat
from mechwright.systems.lamtech.catalog.entries import (
    ArmorType,
    EngineType,
    Fitting,
    HeatSinkType,
    StructureType,
)
from mechwright.systems.lamtech.catalog.tables import Construction, LamRules
from mechwright.systems.lamtech.loadout import CLASSIC, Loadout

NO_HEAT = (
    "LAMtech rule 2. Our ruling: the free heat sinks take no slot, and any more still take "
    "their weight and their slots"
)
LAM_GEAR = "LAMtech rule 9. Our ruling: the gear's weight is not rounded"

E = TypeVar("E", bound=Entry, covariant=True)


class Line(Model, Generic[E], reads=["part", "rules"]):
    """`part` is the entry that gives its figures. What every mech has built in has a `label`."""

    label: ClassVar[str | None] = None
    part: E
    loadout: Loadout

    @property
    def rules(self) -> Construction:
        return self.loadout.rules

    @property
    def mass(self) -> int:
        return self.loadout.tons

    @stat(FROM_CATALOG)
    def id(self) -> str:
        return self.label.lower().replace(" ", "-") if self.label else self.part.id

    @stat(FROM_CATALOG)
    def kind(self) -> str:
        return self.id if self.label else self.part.kind

    @stat(FROM_CATALOG)
    def name(self) -> str:
        return self.label or self.part.name

    @stat("1")
    def count(self) -> int:
        return 1

    @stat("they weigh nothing")
    def tons(self) -> Exact:
        return 0

    @stat()
    def slots(self) -> int:
        raise NotImplementedError


class _Structure(Line[StructureType]):
    @stat("ceil({mass} × {part.mass_share} ÷ {rules.weight_step}) × {rules.weight_step}")
    def tons(self) -> Exact:
        return round_up(self.mass * self.part.mass_share, self.rules.weight_step)

    @stat("{part.slots}")
    def slots(self) -> int:
        return self.part.slots


class _Engine(Line[EngineType]):
    @stat("ceil({table_tons} × {part.weight_factor} ÷ {rules.weight_step}) × {rules.weight_step}")
    def tons(self) -> Worked[Exact]:
        listed = self.loadout.engine_row.tons
        tons = round_up(listed * self.part.weight_factor, self.rules.weight_step)
        return Worked(tons, table_tons=listed)

    @stat()
    def slots(self) -> Worked[int]:
        center = self.rules.engine_slots
        return Worked(center + 2 * self.part.side_slots, f"{center} + 2 × {{part.side_slots}}")


class _Gyro(Line[Construction]):
    label = "Gyro"

    @stat("ceil({engine_rating} ÷ {rules.rating_per_gyro_ton})")
    def tons(self) -> Exact:
        return round_up(ratio(self.loadout.engine_rating, self.rules.rating_per_gyro_ton))

    @stat("always the same")
    def slots(self) -> int:
        return self.rules.gyro_slots


class _Cockpit(Line[Construction]):
    label = "Cockpit"

    @stat("{rules.cockpit_tons}")
    def tons(self) -> Exact:
        return self.rules.cockpit_tons

    @stat("always the same")
    def slots(self) -> int:
        return self.rules.cockpit_slots


class _Actuators(Line[Construction]):
    label = "Actuators"

    @stat("those of every limb")
    def count(self) -> int:
        fixed, arms = self.rules.fixed_slots, self.loadout.actuators.values()
        legs = len(self.loadout.body.legs) * len(fixed["leg"])
        return legs + sum([len(fixed["arm"]) + len(arm) for arm in arms])

    @stat("{count}")
    def slots(self) -> int:
        return self.count


class _Armor(Line[ArmorType]):
    @stat(
        "ceil({armor_points} ÷ {part.points_per_ton} ÷ {rules.weight_step}) × {rules.weight_step}"
    )
    def tons(self) -> Exact:
        points = sum(self.loadout.armor_given.values())
        return round_up(ratio(points, self.part.points_per_ton), self.rules.weight_step)

    @stat("{part.slots}")
    def slots(self) -> int:
        return self.part.slots


class _HeatSinks(Line[HeatSinkType], source=NO_HEAT):
    @property
    def heat_sinks(self) -> int:
        return self.loadout.heat_sinks

    @stat("{heat_sinks} − {rules.free_heat_sinks}")
    def count(self) -> int:
        return self.loadout.extra_heat_sinks

    @stat("{count} × {part.tons}")
    def tons(self) -> Exact:
        return self.count * self.part.tons

    @stat(
        "max(0, min({count}, {heat_sinks} − floor({engine_rating} ÷ "
        "{rules.rating_per_heat_sink}))) × {part.slots}"
    )
    def slots(self) -> int:
        return self.loadout.heat_sinks_in_slots * self.part.slots


class _LamGear(Line[LamRules], source=LAM_GEAR):
    label = "LAM Gear"

    @stat("{mass} × {part.gear_share}")
    def tons(self) -> Exact:
        return self.part.gear_tons(self.mass)

    @stat("5 × {part.gear_slots}")
    def slots(self) -> int:
        return len(self.loadout.body.lam_gear_locations) * self.part.gear_slots


class _Equipment(Line[Fitting], reads=["part"]):
    @property
    def tons_each(self) -> Exact:
        return self.loadout.sizes[self.part][0]

    @stat("as many as the design lists")
    def count(self) -> int:
        return self.loadout.counts[self.part]

    @stat()
    def tons(self) -> Worked[Exact]:
        return Worked(self.count * self.tons_each, "{count} × " + self.part.tons_formula)

    @stat()
    def slots(self) -> Worked[int]:
        each = self.loadout.sizes[self.part][1]
        return Worked(self.count * each, "{count} × " + self.part.slots_formula)


class Weights(Model, source=CLASSIC):
    loadout: Loadout

    @lazy
    def gyro(self) -> Line[Entry]:
        return _Gyro(self.loadout.rules, self.loadout)

    @lazy
    def armor(self) -> Line[Entry]:
        return _Armor(self.loadout.armor, self.loadout)

    @stat()
    def parts(self) -> list[Line[Entry]]:
        """A line for each part. The lines add up to `tons_used` and `slots_used`."""
        loadout = self.loadout
        lines: list[Line[Entry]] = [
            _Structure(loadout.structure, loadout),
            _Engine(loadout.engine, loadout),
            self.gyro,
            _Cockpit(loadout.rules, loadout),
            _Actuators(loadout.rules, loadout),
            self.armor,
        ]
        if loadout.extra_heat_sinks:
            lines.append(_HeatSinks(loadout.heat_sink, loadout))
        if loadout.design.lam:
            lines.append(_LamGear(loadout.lam_rules, loadout))
        return lines + [_Equipment(part, loadout) for part in loadout.counts]

    @stat("{parts.*.tons}")
    def tons_used(self) -> Exact:
        return total([line.tons for line in self.parts])

    @stat("{tons} − {tons_used}")
    def tons_free(self) -> Exact:
        """Below 0 if it is overweight."""
        return self.loadout.tons - self.tons_used

    @stat("{parts.*.slots}")
    def slots_used(self) -> int:
        return sum([line.slots for line in self.parts])
