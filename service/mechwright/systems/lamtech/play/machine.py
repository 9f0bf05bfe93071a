"""A mech's design, arranged for play: each part by itself, in its slots. No fight changes it."""

from collections.abc import Iterator
from typing import NamedTuple

from mechwright.core.results.model import Model, lazy
from mechwright.systems.lamtech.anatomy import REAR
from mechwright.systems.lamtech.catalog import play as tables
from mechwright.systems.lamtech.catalog.entries import Ammunition, Artillery, Fitting, Weapon
from mechwright.systems.lamtech.catalog.tables import ClusterHits
from mechwright.systems.lamtech.classic.layout import Slot
from mechwright.systems.lamtech.document import Pilot
from mechwright.systems.lamtech.loadout import GUIDES, Fitted, Loadout
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.play.orders import Settings


def rounded_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


class Piece(Model):
    """One mounted part. It is the `number`th of its id, in the order of the locations."""

    part: Fitting
    fitted: Fitted
    number: int
    location: str
    traits: frozenset[str]


class Cell(NamedTuple):
    """A slot that can be hit."""

    name: str
    # None if it is built in, and two where bins share the slot.
    pieces: tuple[Piece, ...]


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
    def arms(self) -> tuple[str, ...]:
        return self.loadout.body.arms

    @lazy
    def legs(self) -> tuple[str, ...]:
        return self.loadout.body.legs

    @lazy
    def is_quad(self) -> bool:
        return not self.arms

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

    @lazy
    def armor_traits(self) -> dict[str, tuple[str, ...]]:
        return {id_: armor.traits for id_, armor in self.loadout.armor_at.items()}

    @lazy
    def pieces(self) -> list[Piece]:
        return [piece for alike in self._alike.values() for piece in alike]

    @lazy
    def _alike(self) -> dict[Fitted, list[Piece]]:
        alike, counts = {}, dict.fromkeys(self.loadout.counts, 0)
        for each in self.loadout.fitted:
            part, first = each.part, counts[each.part] + 1
            traits = part.all_traits.union(self.special.traits.get(part.id, ()))
            numbers = range(first, first + each.number)
            alike[each] = [Piece(part, each, number, each.location, traits) for number in numbers]
            counts[part] += each.number
        return alike

    @lazy
    def by_id(self) -> dict[str, list[Piece]]:
        return _grouped((piece.part.id, piece) for piece in self.pieces)

    @lazy
    def by_trait(self) -> dict[str, list[Piece]]:
        return _grouped((trait, piece) for piece in self.pieces for trait in piece.traits)

    @lazy
    def within(self) -> dict[str, list[Piece]]:
        """The parts that are wholly or partly in each location."""
        return _grouped((id_, piece) for piece in self.pieces for id_, _ in piece.fitted.places)

    def having(self, trait: str) -> list[Piece]:
        return self.by_trait.get(trait, [])

    @lazy
    def guns(self) -> list[Piece]:
        return [piece for piece in self.pieces if isinstance(piece.part, Weapon)]

    @lazy
    def full_shots(self) -> dict[Piece, int]:
        """For each bin."""
        return {p: p.part.shots for p in self.pieces if isinstance(p.part, Ammunition)}

    @lazy
    def cells(self) -> dict[str, list[Cell | None]]:
        columns = self.mech.table.criticals.items()
        return {id_: [self._cell(slot) for slot in column.cells] for id_, column in columns}

    def _cell(self, slot: Slot | None) -> Cell | None:
        if not (slot and slot.hittable):
            return None
        if not slot.fitted:
            return Cell(slot.name, ())
        last = slot.unit + slot.fitted.units.step
        return Cell(slot.name, tuple(self._alike[slot.fitted][slot.unit : last]))

    def aids(self, gun: Piece, ammunition: Ammunition | None) -> Iterator[Piece]:
        """The guidance and the targeting computer that serve a weapon with this ammunition."""
        weapon = gun.part
        assert isinstance(weapon, Weapon)
        loaded = [ammunition] if ammunition else []
        for each in self.loadout.aids(weapon, gun.location, weapon.firing(ammunition), loaded):
            aids = self._alike[each]
            # The launchers in a location each have their own, in order.
            served = [self.having(GUIDES[trait]) for trait in GUIDES if each.part.has(trait)]
            beside = [other for guns in served for other in guns if other.location == gun.location]
            yield aids[min(beside.index(gun), len(aids) - 1) if beside else 0]

    @lazy
    def aiming_gear(self) -> frozenset[Piece]:
        return frozenset(p for trait in (*GUIDES, "targeting-computer") for p in self.having(trait))

    @lazy
    def blasts(self) -> dict[Piece, int]:
        """The damage of each explosive part or, for a bin, of each of its shots."""
        return {piece: self._blast(piece.part) for piece in self.pieces if piece.part.explosive}

    def _blast(self, part: Fitting) -> int:
        if not isinstance(part, Ammunition):
            return part.explosion or self.special.explosions.get(part.id, 0)
        weapon, damage = self.loadout.weapon_of(part), 0
        if isinstance(weapon, Weapon):
            firing = weapon.firing(part)
            damage = firing.damages[0] * (1 if weapon.max_shots > 1 else firing.cluster)
        elif isinstance(weapon, Artillery):
            damage = weapon.damage
        return damage or self.criticals.harmless_round

    @lazy
    def stealth_power(self) -> int | None:
        """What its stealth armor takes. None if it has none."""
        armors = self.loadout.armor_at.values() if "stealth" in self.loadout.traits else ()
        return max([armor.power for armor in armors if armor.has("stealth")], default=None)


def _grouped(pairs: Iterator[tuple[str, Piece]]) -> dict[str, list[Piece]]:
    groups: dict[str, list[Piece]] = {}
    for key, piece in pairs:
        groups.setdefault(key, []).append(piece)
    return groups
