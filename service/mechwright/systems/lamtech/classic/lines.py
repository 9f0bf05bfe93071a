"""Rule 1: the tons and the slots of each part. With rule 2's heat sinks and rule 9's gear."""

from typing import ClassVar, Generic, TypeVar

from mechwright.core.catalogs.entries import Entry
from mechwright.core.numbers import Exact, ratio, round_up, total
from mechwright.core.results.model import FROM_CATALOG, Model, Worked, given, lazy, stat
from mechwright.systems.lamtech.anatomy import (
    ARM_ACTUATORS,
    COCKPIT,
    CONVERSION_GEAR,
    LEG_ACTUATORS,
    LIFE_SUPPORT,
    SENSORS,
)
from mechwright.systems.lamtech.catalog.entries import (
    ArmorType,
    EngineType,
    Fitting,
    HeatSinkType,
    MyomerType,
    StructureType,
)
from mechwright.systems.lamtech.catalog.sizing import Host
from mechwright.systems.lamtech.catalog.tables import Construction, LamRules, LaterRules
from mechwright.systems.lamtech.classic.layout import armor_places
from mechwright.systems.lamtech.loadout import Fitted, Loadout

NO_HEAT = (
    "LAMtech rule 2. Our ruling: the free heat sinks take no slot, and any more still take "
    "their weight and their slots"
)
LAM_GEAR = "LAMtech rule 9. Our ruling: the gear's weight is not rounded"

_LISTED = "as many as the design lists"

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
        return self.label or self.loadout.name_of(self.part)

    @stat("1")
    def count(self) -> int:
        return 1

    @stat("they weigh nothing")
    def tons(self) -> Exact:
        return 0

    @stat()
    def slots(self) -> int:
        raise NotImplementedError


def _stepped(tons: str) -> str:
    return f"ceil({tons} ÷ {{rules.weight_step}}) × {{rules.weight_step}}"


def _anywhere(loadout: Loadout, slots: int) -> Worked[int]:
    formula = "ceil({part.slots} ÷ 2)" if loadout.is_superheavy else "{part.slots}"
    return Worked(loadout.slots_for(slots), formula)


class StructureLine(Line[StructureType]):
    @stat(_stepped("{mass} × {part.mass_share}"))
    def tons(self) -> Worked[Exact]:
        loadout, tons = self.loadout, self.mass * self.part.mass_share
        factor = loadout.later.superheavy_structure_factor if loadout.is_superheavy else 1
        factor *= loadout.later.tripod_structure_factor if loadout.chassis == "tripod" else 1
        if factor == 1:
            return Worked(round_up(tons, self.rules.weight_step))
        formula = _stepped("{mass} × {part.mass_share} × {chassis_factor}")
        return Worked(
            round_up(tons * factor, self.rules.weight_step), formula, chassis_factor=factor
        )

    @stat()
    def slots(self) -> Worked[int]:
        return _anywhere(self.loadout, self.part.slots)


class EngineLine(Line[EngineType]):
    @stat()
    def tons(self) -> Worked[Exact]:
        formula = _stepped("{table_tons} × {part.weight_factor}")
        formula = f"max({{part.least_tons}}, {formula})" if self.part.least_tons else formula
        return Worked(self.loadout.engine_tons, formula, table_tons=self.loadout.engine_row.tons)

    @stat()
    def slots(self) -> Worked[int]:
        center, side = self.loadout.center_engine_slots, self.loadout.side_engine_slots
        sides = "ceil({part.side_slots} ÷ 2)" if self.loadout.is_superheavy else "{part.side_slots}"
        return Worked(center + 2 * side, f"{center} + 2 × {sides}")


class GyroLine(Line[Entry]):
    label: ClassVar[str | None] = "Gyro"

    @stat()
    def tons(self) -> Worked[Exact]:
        gyro, formula = self.loadout.gyro, "ceil({engine_rating} ÷ {rules.rating_per_gyro_ton})"
        tons = self.loadout.gyro_tons(self.loadout.engine_rating)
        if gyro.weight_factor == 1:
            return Worked(tons, formula)
        return Worked(tons, _stepped(formula + " × {gyro.weight_factor}"), gyro=gyro)

    @stat("always the same")
    def slots(self) -> int:
        return self.loadout.gyro_slots


class OtherGyroLine(GyroLine):
    label = None


class CockpitLine(Line[Entry]):
    label: ClassVar[str | None] = "Cockpit"

    @stat("{rules.cockpit_tons}")
    def tons(self) -> Worked[Exact]:
        if (cockpit := self.loadout.cockpit).tons is None:
            return Worked(self.rules.cockpit_tons)
        return Worked(cockpit.tons, "{cockpit.tons}", cockpit=cockpit)

    @stat("always the same")
    def slots(self) -> int:
        built_in = self.loadout.built_in
        names = built_in["head"] + built_in["center_torso"] + built_in["left_torso"] * 2
        return names.count(COCKPIT) + names.count(SENSORS) + names.count(LIFE_SUPPORT)


class OtherCockpitLine(CockpitLine):
    label = None


class ActuatorsLine(Line[Construction]):
    label = "Actuators"

    @stat("those of every limb")
    def count(self) -> int:
        arms = [len(ARM_ACTUATORS) + len(arm) for arm in self.loadout.actuators.values()]
        return len(self.loadout.body.legs) * len(LEG_ACTUATORS) + sum(arms)

    @stat("{count}")
    def slots(self) -> int:
        return self.count


class MyomerLine(Line[MyomerType]):
    @stat()
    def slots(self) -> Worked[int]:
        return _anywhere(self.loadout, self.part.slots)


class ArmorLine(Line[ArmorType]):
    @stat(_stepped("{armor_points} ÷ {part.points_per_ton}"))
    def tons(self) -> Exact:
        points = sum(self.loadout.armor_given.values())
        return round_up(ratio(points, self.part.points_per_ton), self.rules.weight_step)

    @stat()
    def slots(self) -> Worked[int]:
        if each := [slots for _, slots in armor_places(self.loadout)]:
            return Worked(sum(each), "{each}", each=each)
        return _anywhere(self.loadout, self.part.slots)


class PatchworkLine(ArmorLine):
    label = "Patchwork Armor"

    @stat(FROM_CATALOG)
    def kind(self) -> str:
        return self.part.kind

    @stat(_stepped("({each})"))
    def tons(self) -> Worked[Exact]:
        each = [tons for _, tons in patches(self.loadout)]
        return Worked(round_up(total(each), self.rules.weight_step), each=each)


def patches(loadout: Loadout) -> list[tuple[ArmorType, Exact]]:
    """Each location's armor and its weight, which is not rounded."""
    worn = loadout.armor_at.items()
    return [(armor, ratio(loadout.armor_in(id_), armor.points_per_ton)) for id_, armor in worn]


class HeatSinksLine(Line[HeatSinkType], source=NO_HEAT):
    @property
    def heat_sinks(self) -> int:
        return self.loadout.heat_sinks

    @stat("{heat_sinks} − {rules.free_heat_sinks}")
    def count(self) -> Worked[int]:
        extra, engine = self.loadout.extra_heat_sinks, self.loadout.engine
        if engine.free_heat_sinks is None:
            return Worked(extra)
        return Worked(extra, "{heat_sinks} − {engine.free_heat_sinks}", engine=engine)

    @stat("{count} × {part.tons}")
    def tons(self) -> Exact:
        return self.count * self.part.tons

    @stat(
        "max(0, min({count}, {heat_sinks} − floor({engine_rating} ÷ "
        "{rules.rating_per_heat_sink}))) × {part.slots}"
    )
    def slots(self) -> Worked[int]:
        loadout = self.loadout
        each, outside = loadout.slots_for(self.part.slots), loadout.classic_heat_sinks_in_slots
        slots = -(-loadout.heat_sinks_in_slots // self.part.packing) * each
        if not loadout.is_later and loadout.design.heat_sinks.in_engine is None:
            return Worked(slots)
        formula = "ceil(min({count}, {outside_the_engine}) ÷ {part.packing}) × {slots_each}"
        return Worked(slots, formula, outside_the_engine=outside, slots_each=each)


class _Later(Line[LaterRules]):
    @stat("it takes none")
    def slots(self) -> int:
        return 0


class ConversionGearLine(_Later):
    label = CONVERSION_GEAR

    @stat("ceil({mass} × {part.conversion_gear_share})")
    def tons(self) -> Exact:
        return round_up(self.mass * self.part.conversion_gear_share)

    @stat("one in each leg")
    def slots(self) -> int:
        return len(self.loadout.body.legs)


class AmplifiersLine(_Later):
    label = "Power Amplifiers"

    @stat(_stepped("{powered_tons} × {part.amplifier_share}"))
    def tons(self) -> Worked[Exact]:
        powered = self.loadout.powered_tons
        tons = round_up(powered * self.part.amplifier_share, self.rules.weight_step)
        return Worked(tons, powered_tons=powered)


class SlotArmorLine(_Later):
    label = "Armored Components"

    @stat("the slots that are armored")
    def count(self) -> int:
        return self.loadout.armored_slots

    @stat("({count} − {cockpit_slots}) × {part.armored_slot_tons} + {cockpit_tons}")
    def tons(self) -> Worked[Exact]:
        cockpit = [name for _, name in self.loadout.armored_built_in].count(COCKPIT)
        cockpit_tons = self.part.armored_cockpit_tons if cockpit else 0
        tons = total([(self.count - cockpit) * self.part.armored_slot_tons, cockpit_tons])
        return Worked(tons, cockpit_slots=cockpit, cockpit_tons=cockpit_tons)


class LamGearLine(Line[LamRules], source=LAM_GEAR):
    label = "LAM Gear"

    @stat("{mass} × {part.gear_share}")
    def tons(self) -> Exact:
        return self.part.gear_tons(self.mass)

    @stat("5 × {part.gear_slots}")
    def slots(self) -> int:
        return len(self.loadout.body.lam_gear_locations) * self.part.gear_slots


class StockLine(Line[Fitting], reads=["part"]):
    """Parts of the size that the catalog lists. Most are, so these are quick to make."""

    id: str = given(FROM_CATALOG)
    kind: str = given(FROM_CATALOG)
    name: str = given(FROM_CATALOG)
    count: int = given(_LISTED)
    tons: Exact = given("{count} × {part.tons}")
    slots: int = given("{count} × {part.slots}")


class SizedLine(Line[Fitting], reads=["part"]):
    """Parts whose size depends on the mech, or on how each is mounted."""

    @lazy
    def fitted(self) -> list[Fitted]:
        return [each for each in self.loadout.fitted if each.part is self.part]

    @property
    def tons_each(self) -> Exact:
        return self.fitted[0].tons

    @property
    def host(self) -> Host:
        return self.fitted[0].host._replace(tons=self.tons_each)

    @stat(_LISTED)
    def count(self) -> int:
        return self.loadout.counts[self.part]

    @stat()
    def tons(self) -> Worked[Exact]:
        each = [each.number * each.tons for each in self.fitted]
        if len({each.host for each in self.fitted}) > 1:
            return Worked(total(each), "{each}", each=each)
        return Worked(total(each), "{count} × " + self.part.size_formulas(self.host)[0])

    @stat()
    def slots(self) -> Worked[int]:
        each = [len(each.units) * each.slots for each in self.fitted]
        if sum(each) != self.count * self.part.size(self.host)[1]:
            return Worked(sum(each), "{each}", each=each)
        return Worked(sum(each), "{count} × " + self.part.size_formulas(self.host)[1])


def equipment_lines(loadout: Loadout) -> list[Line[Fitting]]:
    # On a superheavy, and for bins that share a slot, the slots are not the catalog's.
    halved = loadout.is_superheavy or any(mount.paired for mount in loadout.design.equipment)
    return [
        StockLine(
            part,
            loadout,
            part.id,
            part.kind,
            loadout.name_of(part),
            count,
            count * size[0],
            count * size[1],
        )
        if not halved and (size := part.listed_size)
        else SizedLine(part, loadout)
        for part, count in loadout.counts.items()
    ]
