"""A mech's design, arranged for play: each part by itself, in its slots. No fight changes it."""

from collections.abc import Iterator
from typing import NamedTuple

from mechwright.core.results.model import Model, lazy
from mechwright.systems.lamtech.anatomy import BUILT_IN, REAR
from mechwright.systems.lamtech.catalog import play as tables
from mechwright.systems.lamtech.catalog.entries import (
    Ammunition,
    Component,
    Fitting,
    Hatchet,
    JumpJet,
    Weapon,
)
from mechwright.systems.lamtech.catalog.tables import ClusterHits
from mechwright.systems.lamtech.document import Pilot
from mechwright.systems.lamtech.loadout import Fitted, Loadout
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.play.orders import Settings

LAM_GEAR = "LAM Gear"


def rounded_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


class Piece(Model):
    """One mounted part. It is the `number`th of its id, in the order of the critical table."""

    part: Fitting
    fitted: Fitted
    number: int
    location: str
    traits: frozenset[str]


class Cell(NamedTuple):
    """A slot that can be hit."""

    name: str
    piece: Piece | None


class Firing(NamedTuple):
    damages: tuple[int, ...]
    to_hits: tuple[int, ...]
    cluster_modifiers: tuple[int, ...]
    cluster: int
    group: int
    ranges: tuple[int, int, int, int]

    def bracket(self, hexes: int) -> int:
        return (hexes > self.ranges[1]) + (hexes > self.ranges[2])


class Aid(NamedTuple):
    piece: Piece
    to_hit: int
    cluster_modifier: int


class Machine(Model):
    mech: Mech
    settings: Settings
    pilot: Pilot | None

    @lazy
    def loadout(self) -> Loadout:
        return self.mech.loadout

    @lazy
    def to_hit(self) -> tables.ToHit:
        return self.mech.catalog.table("to-hit", tables.ToHit)

    @lazy
    def hit_locations(self) -> tables.HitLocations:
        return self.mech.catalog.table("hit-locations", tables.HitLocations)

    @lazy
    def criticals(self) -> tables.Criticals:
        return self.mech.catalog.table("criticals", tables.Criticals)

    @lazy
    def piloting(self) -> tables.Piloting:
        return self.mech.catalog.table("piloting", tables.Piloting)

    @lazy
    def physical(self) -> tables.Physical:
        return self.mech.catalog.table("physical-attacks", tables.Physical)

    @lazy
    def special(self) -> tables.SpecialGear:
        return self.mech.catalog.table("special-gear", tables.SpecialGear)

    @lazy
    def clusters(self) -> ClusterHits:
        return self.mech.catalog.get("cluster-hits", ClusterHits)

    @lazy
    def gunnery_skill(self) -> int:
        return self._skill("gunnery", self.loadout.combat.gunnery)

    @lazy
    def piloting_skill(self) -> int:
        return self._skill("piloting", self.piloting.skill)

    def _skill(self, name: str, usual: int) -> int:
        given = (getattr(pilot, name, None) for pilot in (self.pilot, self.mech.design.pilot))
        return next((skill for skill in given if skill is not None), usual)

    @lazy
    def legs(self) -> tuple[str, ...]:
        return self.loadout.body.legs

    @lazy
    def is_quad(self) -> bool:
        return not self.loadout.body.arms

    @lazy
    def columns(self) -> dict[tuple[str, str], tuple[str, ...]]:
        """The locations to roll among, by the kind of attack and the side that it strikes."""
        own = self.hit_locations.quad if self.is_quad else self.hit_locations.biped
        return {
            (attack, side): getattr(getattr(own, attack), side)
            for attack in own.declared
            for side in tables.BySide.declared
        }

    @lazy
    def structure(self) -> dict[str, int]:
        return {id_: each.structure for id_, each in self.mech.protection.locations.items()}

    @lazy
    def armor(self) -> dict[str, int]:
        """By facing: a location, or the rear of a torso."""
        sections = self.mech.protection.locations
        rear = {facing: sections[torso].rear_armor or 0 for torso, facing in REAR.items()}
        return {id_: each.armor for id_, each in sections.items()} | rear

    def traits_of(self, part: Component) -> frozenset[str]:
        effect = getattr(part, "effect", None)
        return frozenset(
            [
                *([effect] if effect else []),
                *self.special.traits.get(part.id, ()),
                *(["needs-hand"] if isinstance(part, Hatchet) else []),
            ]
        )

    @lazy
    def armor_traits(self) -> dict[str, frozenset[str]]:
        return dict.fromkeys(self.structure, self.traits_of(self.loadout.armor))

    @lazy
    def structure_traits(self) -> frozenset[str]:
        return self.traits_of(self.loadout.structure)

    @lazy
    def case(self) -> set[str]:
        return set(self.loadout.locations_with("case"))

    @lazy
    def case_ii(self) -> set[str]:
        return set()

    @lazy
    def pieces(self) -> list[Piece]:
        pieces, counts = [], dict.fromkeys(self.loadout.counts, 0)
        for each in self.loadout.fitted:
            traits = self.traits_of(each.part)
            for _ in range(each.number):
                counts[each.part] += 1
                pieces.append(Piece(each.part, each, counts[each.part], each.location, traits))
        return pieces

    @lazy
    def by_id(self) -> dict[str, list[Piece]]:
        by_id: dict[str, list[Piece]] = {}
        for piece in self.pieces:
            by_id.setdefault(piece.part.id, []).append(piece)
        return by_id

    @lazy
    def by_trait(self) -> dict[str, list[Piece]]:
        by_trait: dict[str, list[Piece]] = {}
        for piece in self.pieces:
            for trait in piece.traits:
                by_trait.setdefault(trait, []).append(piece)
        return by_trait

    @lazy
    def within(self) -> dict[str, list[Piece]]:
        """The parts that are wholly or partly in each location."""
        within: dict[str, list[Piece]] = {}
        for piece in self.pieces:
            for location, _ in piece.fitted.places:
                within.setdefault(location, []).append(piece)
        return within

    @lazy
    def guns(self) -> list[Piece]:
        return [piece for piece in self.pieces if isinstance(piece.part, Weapon)]

    @lazy
    def held_weapons(self) -> list[Piece]:
        return [piece for piece in self.pieces if isinstance(piece.part, Hatchet)]

    @lazy
    def jets(self) -> list[Piece]:
        return [piece for piece in self.pieces if isinstance(piece.part, JumpJet)]

    @lazy
    def full_shots(self) -> dict[Piece, int]:
        """For each bin."""
        return {p: p.part.shots for p in self.pieces if isinstance(p.part, Ammunition)}

    @lazy
    def cells(self) -> dict[str, list[Cell | None]]:
        cells: dict[str, list[Cell | None]] = {}
        for id_, column in self.mech.table.criticals.items():
            waiting = [
                piece
                for piece in self.pieces
                for place, slots in piece.fitted.places
                if place == id_
                for _ in range(min(slots, 24))
            ]
            inert = (self.loadout.armor.name, self.loadout.structure.name)
            cells[id_] = []
            for name in column.slots:
                mine = name and waiting and name not in BUILT_IN and name != LAM_GEAR
                piece = waiting.pop(0) if mine else None
                dead = not name or name in inert or (piece and "case" in piece.traits)
                cells[id_].append(None if dead or not name else Cell(name, piece))
        return cells

    def firing(self, weapon: Weapon, ammunition: Ammunition | None) -> Firing:
        damage, cluster, to_hit = weapon.firing(ammunition)
        group = (
            self.special.missile_group
            if weapon.kind == "missile-weapon" and damage == 1
            else damage
        )
        return Firing((damage,) * 3, (to_hit,) * 3, (0, 0, 0), cluster, group, weapon.ranges)

    def aids(self, gun: Piece, ammunition: Ammunition | None) -> Iterator[Aid]:
        if (
            ammunition
            and ammunition.guidance == "artemis"
            and getattr(gun.part, "takes_artemis", False)
        ):
            for each in self.by_trait.get("artemis", ()):
                if each.location == gun.location:
                    yield Aid(each, 0, self.loadout.combat.artemis_bonus)

    def fires(self, weapon: Fitting, ammunition: Ammunition) -> bool:
        return self.loadout.weapon_of(ammunition) is weapon

    def blow(self, part: Fitting) -> tuple[int, int]:
        """A held weapon's damage, and what it adds to the target number."""
        assert isinstance(part, Hatchet)
        return part.damage_on(self.loadout.tons), part.to_hit

    def blast(self, piece: Piece) -> int:
        """The damage of its explosion or, for a bin, of each shot's."""
        part = piece.part
        if not getattr(part, "explosive", False):
            return 0
        if not isinstance(part, Ammunition):
            return self.criticals.exploding_weapon
        weapon, damage = self.loadout.weapon_of(part), 0
        if isinstance(weapon, Weapon):
            firing = self.firing(weapon, part)
            damage = firing.damages[0] * (1 if weapon.max_shots > 1 else firing.cluster)
        return damage or self.criticals.harmless_round

    @lazy
    def blasts(self) -> dict[Piece, int]:
        return {piece: self.blast(piece) for piece in self.pieces}

    @lazy
    def aiming_gear(self) -> frozenset[Piece]:
        return frozenset(self.by_trait.get("artemis", ()))

    @lazy
    def stealth_armor(self) -> bool:
        return any("stealth" in traits for traits in self.armor_traits.values())

    @lazy
    def hardened_armor(self) -> bool:
        return any("hardened" in traits for traits in self.armor_traits.values())

    @lazy
    def notes(self) -> list[str]:
        """A line for each part whose effect in play we do not model."""
        modelled = {"case", "artemis", "ecm", "anti-missile"}
        return [
            f"{part.name}: its effect in play is not modelled. It can still be hit."
            for part in self.loadout.counts
            if part.kind == "equipment" and not self.traits_of(part) & modelled
        ]
