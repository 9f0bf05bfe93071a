"""A Lorica mech, in the order of the rules text."""

from collections.abc import Iterator
from typing import Literal

from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.numbers import Exact, total
from mechwright.core.results.model import FROM_CATALOG, GIVEN, Model, Worked, given, lazy, stat
from mechwright.systems.lorica.catalog import (
    ARMAMENT_KINDS,
    TABLES,
    Combat,
    Construction,
    Fitting,
    Samd,
    Weapon,
)
from mechwright.systems.lorica.combat import (
    ARMAMENTS,
    ActionInterval,
    ArmorClass,
    Attack,
    DamageThresholds,
)
from mechwright.systems.lorica.document import LoricaDesign

STRUCTURE = "Lorica, mecha creation: structural points and the pilot's compartment"
EQUIPMENT = "Lorica, mecha creation: engine, shields and armaments"
TOTALS = "Lorica, mecha creation: excess energy and base movement rate"
_SIZE = "Lorica, worked example, step 1. Our ruling: 60 is light, and so is anything under 40"
_SAMDS = "Lorica, mecha creation: SAMDs. Our ruling: several add their ratings"


class Line(Model, source=EQUIPMENT, reads=["entry"]):
    id: str = given(FROM_CATALOG)
    kind: str = given(FROM_CATALOG)
    name: str = given(FROM_CATALOG)
    count: int = given("as many as the design lists")
    entry: Entry
    tons_each: Exact
    power_each: Exact
    cost_each: Exact

    @stat("{count} × {tons_each}")
    def tons(self) -> Exact:
        return self.count * self.tons_each

    @stat("{count} × {power_each}")
    def power(self) -> Exact:
        return self.count * self.power_each

    @stat("{count} × {cost_each}")
    def cost(self) -> Exact:
        return self.count * self.cost_each


class _FrameLine(Line, source=STRUCTURE):
    """The structure or the pilot compartments."""


class Pilot(Model, schema="PilotStats"):
    save: int | None = given()
    attack_bonus: int = given()


class Mech(Model, schema="Stats", source=TOTALS):
    design: LoricaDesign
    catalog: Parts

    @lazy
    def rules(self) -> Construction:
        return self.catalog.get("construction", Construction)

    @lazy
    def combat(self) -> Combat:
        return self.catalog.get("combat", Combat)

    def consulted(self) -> Iterator[tuple[Entry, str]]:
        yield self.rules, ""
        yield self.combat, ""

    @lazy
    def armaments(self) -> list[tuple[Weapon | Samd, int]]:
        """Like ones together, in a fixed order, so that how they were listed changes no stat."""
        counts: dict[Weapon | Samd, int] = {}
        for mount in self.design.weapons:
            counts[mount.armament] = counts.get(mount.armament, 0) + mount.count
        return sorted(
            counts.items(), key=lambda each: (ARMAMENT_KINDS.index(each[0].kind), each[0].id)
        )

    @lazy
    def fittings(self) -> list[tuple[Fitting, int]]:
        engine, shield = self.design.engine, self.design.shield
        return [(engine, 1), *([(shield, 1)] if shield else []), *self.armaments]

    @property
    def homebrew_tables(self) -> list[Entry]:
        return [self.catalog.homebrew[id_] for id_ in TABLES if id_ in self.catalog.homebrew]

    @stat(GIVEN, STRUCTURE)
    def structural_points(self) -> int:
        return self.design.structural_points

    @stat(
        "{structural_points} points: light to {rules.light_points}, "
        "medium to {rules.medium_points}, heavy above",
        _SIZE,
    )
    def size_class(self) -> Literal["light", "medium", "heavy"]:
        if self.structural_points <= self.rules.light_points:
            return "light"
        return "medium" if self.structural_points <= self.rules.medium_points else "heavy"

    @stat()
    def parts(self) -> list[Line]:
        """A line for each part. The lines add up to the totals."""
        rules, seats = self.rules, self.design.pilot_compartments
        structure = "structure", "structure", "Structure", self.structural_points
        compartments = "pilot-compartment", "compartment", "Pilot Compartment", seats
        each_seat = rules.compartment_tons, rules.compartment_power, rules.compartment_cost
        return [
            _FrameLine(*structure, rules, rules.point_tons, 0, rules.point_cost),
            _FrameLine(*compartments, rules, *each_seat),
            *[
                Line(part.id, part.kind, part.name, count, part, part.tons, part.draw, part.cost)
                for part, count in self.fittings
            ],
        ]

    @stat("{parts.*.tons}")
    def tons(self) -> Exact:
        return sum([line.tons for line in self.parts])

    @stat("{parts.*.cost}")
    def cost(self) -> Exact:
        """In credits."""
        return sum([line.cost for line in self.parts])

    @stat("{parts.*.power}")
    def power_used(self) -> Exact:
        return sum([line.power for line in self.parts])

    @stat("{engine.rating}", EQUIPMENT)
    def engine_rating(self) -> Worked[Exact]:
        return Worked(self.design.engine.rating, engine=self.design.engine)

    @stat("{engine_rating} − {power_used}")
    def excess_energy(self) -> Exact:
        """The engine's rating less the power used."""
        return self.engine_rating - self.power_used

    @stat("max(0, min({rules.max_move}, floor({excess_energy} ÷ {tons})))")
    def move(self) -> int:
        return max(0, min(self.rules.max_move, self.excess_energy // self.tons))

    @stat()
    def armor_class(self) -> ArmorClass:
        return ArmorClass(self.combat, self.design.shield)

    @stat("{samd_ratings}", _SAMDS)
    def missile_defense(self) -> Worked[int]:
        """The points of missile damage that its SAMDs stop."""
        samds = [(each, count) for each, count in self.armaments if isinstance(each, Samd)]
        ratings = [samd.missile_defense * count for samd, count in samds]
        return Worked(sum(ratings), samd_ratings=ratings, samds=samds)

    @stat()
    def action_interval(self) -> ActionInterval:
        """Six-second segments between actions, by the structure left."""
        return ActionInterval(self.combat, self.move)

    @stat()
    def damage_thresholds(self) -> DamageThresholds:
        """The structural points at or below which each slower interval applies."""
        return DamageThresholds(self.structural_points)

    @stat("the design has no weapon", ARMAMENTS)
    def attacks(self) -> list[Attack]:
        return [
            Attack.of(each, count) for each, count in self.armaments if isinstance(each, Weapon)
        ]

    @stat("as many as the design lists", EQUIPMENT)
    def weapon_count(self) -> int:
        """Its weapons and SAMDs."""
        return sum([count for _, count in self.armaments])

    @stat("{volleys}", "Ours: each weapon's mean damage, times how many it has")
    def volley_damage(self) -> Worked[Exact]:
        """The mean damage of one action, if every weapon hits."""
        volleys = [each.volley for each in self.attacks]
        return Worked(total(volleys), volleys=volleys)

    @stat(
        "{volleys}",
        "Ours: each weapon's mean damage, for the share of ten actions that it can fire",
    )
    def sustained_damage(self) -> Worked[Exact]:
        """The same, averaged over ten actions, as the ammunition allows."""
        volleys = [each.sustained for each in self.attacks]
        return Worked(total(volleys), volleys=volleys)

    @stat("{counts}", "Ours: the parts that are not the author's, homebrew included")
    def house_parts(self) -> Worked[int]:
        """How many of its parts are not the author's, homebrew included."""
        # Homebrew counts whatever provenance it claims, or a design could slip past a table's bar.
        house: list[tuple[Entry, int]] = [
            each for each in self.fittings if self.catalog.is_unpublished(each[0])
        ]
        house += [(table, 1) for table in self.homebrew_tables]
        counts = [count for _, count in house]
        return Worked(sum(counts), counts=counts, parts=house)

    @stat(GIVEN, "Our ruling: saves and attack bonus are the pilot's", optional=True)
    def pilot(self) -> Pilot | None:
        pilot = self.design.pilot
        return Pilot(pilot.save, pilot.attack_bonus) if pilot else None
