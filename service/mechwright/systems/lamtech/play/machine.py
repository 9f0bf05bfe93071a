"""A mech's design, arranged for play: each part by itself, in its slots. No fight changes it."""

from collections.abc import Iterator
from typing import NamedTuple

from mechwright.core.results.model import Model, lazy
from mechwright.systems.lamtech.anatomy import REAR
from mechwright.systems.lamtech.catalog import play as tables
from mechwright.systems.lamtech.catalog.entries import (
    Ammunition,
    Component,
    Fitting,
    Weapon,
)
from mechwright.systems.lamtech.catalog.tables import ClusterHits
from mechwright.systems.lamtech.catalog.weapons import Firing
from mechwright.systems.lamtech.classic.layout import Slot
from mechwright.systems.lamtech.document import Pilot
from mechwright.systems.lamtech.loadout import GUIDES, Fitted, Loadout
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.play.orders import Settings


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
        return part.all_traits.union(self.special.traits.get(part.id, ()))

    @lazy
    def armor_traits(self) -> dict[str, frozenset[str]]:
        return {id_: self.traits_of(armor) for id_, armor in self.loadout.armor_at.items()}

    @lazy
    def structure_traits(self) -> frozenset[str]:
        return self.traits_of(self.loadout.structure)

    @lazy
    def case(self) -> set[str]:
        return self.loadout.case

    @lazy
    def case_ii(self) -> set[str]:
        return self.loadout.case_ii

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
        return [piece for piece in self.pieces if piece.part.has("melee")]

    @lazy
    def jets(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.part.has("jump-jet")]

    @lazy
    def full_shots(self) -> dict[Piece, int]:
        """For each bin."""
        return {p: p.part.shots for p in self.pieces if isinstance(p.part, Ammunition)}

    @lazy
    def by_fitted(self) -> dict[Fitted, list[Piece]]:
        by_fitted: dict[Fitted, list[Piece]] = {}
        for piece in self.pieces:
            by_fitted.setdefault(piece.fitted, []).append(piece)
        return by_fitted

    @lazy
    def cells(self) -> dict[str, list[Cell | None]]:
        def cell(slot: Slot) -> Cell:
            if slot.fitted is None:
                return Cell(slot.name, None)
            return Cell(slot.label, self.by_fitted[slot.fitted][slot.unit])

        return {
            id_: [cell(slot) if slot and slot.hittable else None for slot in column.cells]
            for id_, column in self.mech.table.criticals.items()
        }

    def firing(self, weapon: Weapon, ammunition: Ammunition | None) -> Firing:
        firing = weapon.firing(ammunition)
        if weapon.kind == "missile-weapon" and firing.damages[0] == 1:
            return firing._replace(group=self.special.missile_group)
        return firing

    def aids(self, gun: Piece, ammunition: Ammunition | None) -> Iterator[Aid]:
        assert isinstance(gun.part, Weapon)
        loaded = [ammunition] if ammunition else []
        for each in self.loadout.aids(gun.part, gun.location, gun.part.firing(ammunition), loaded):
            yield Aid(self._own(each, gun), each.part.to_hit, self.loadout.cluster_bonus(each.part))

    def _own(self, aids: Fitted, gun: Piece) -> Piece:
        """Each launcher of a location has a guide of its own, in order. One computer serves all."""
        pieces = self.by_fitted[aids]
        for guide, launcher in GUIDES.items():
            if aids.part.has(guide):
                launchers = [each for each in self.within[gun.location] if launcher in each.traits]
                return pieces[min(launchers.index(gun), len(pieces) - 1)]
        return pieces[0]

    def fires(self, weapon: Fitting, ammunition: Ammunition) -> bool:
        return self.loadout.fires(weapon, ammunition)

    def blow(self, part: Fitting) -> tuple[int, int]:
        """A held weapon's damage, and what it adds to the target number."""
        return part.blow(self.loadout.host), part.to_hit

    def blast(self, piece: Piece) -> int:
        """The damage of its explosion or, for a bin, of each shot's."""
        part = piece.part
        if not part.explosive:
            return 0
        if not isinstance(part, Ammunition):
            return self.criticals.exploding_weapon if part.explosion is None else part.explosion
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
        return frozenset(
            piece
            for trait in (*GUIDES, "targeting-computer")
            for piece in self.by_trait.get(trait, ())
        )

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
