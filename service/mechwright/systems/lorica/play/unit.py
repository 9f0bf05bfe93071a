"""A mech in a fight: what its design and the settings fix, and the state that changes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted, spellings
from mechwright.core.play.game import TurnStatus, within
from mechwright.core.play.notes import homebrew_notes, under_names
from mechwright.core.pointers import child
from mechwright.core.results.model import Model, given, lazy
from mechwright.systems.lorica.catalog import DEFAULT_TABLES, MissileLauncher, Play, Weapon
from mechwright.systems.lorica.mech import Mech
from mechwright.systems.lorica.play import orders

# For each weapon. A laser's is None.
Shots = tuple[int | None, ...]


class Machine(Model):
    """All that stays the same through a fight."""

    mech: Mech
    settings: orders.Settings
    attack_bonus: int

    @lazy
    def rules(self) -> Play:
        return self.mech.catalog.table("play", Play)

    @property
    def notes(self) -> list[str]:
        return homebrew_notes(self.mech.catalog, DEFAULT_TABLES)

    @lazy
    def weapons(self) -> list[Weapon]:
        """One for each that it has. Elsewhere a weapon is its index here."""
        return [attack.weapon for attack in self.mech.attacks for _ in range(attack.count)]

    @lazy
    def mounts(self) -> dict[str, list[int]]:
        """Its weapons, by id."""
        mounts: dict[str, list[int]] = {}
        for index, weapon in enumerate(self.weapons):
            mounts.setdefault(weapon.id, []).append(index)
        return mounts

    @lazy
    def stages(self) -> list[tuple[int, int]]:
        """From the worst damage up: the most points of each stage, and its action interval."""
        points, waits = self.mech.damage_thresholds, self.mech.action_interval
        stages = (
            (points.quarter, waits.quarter),
            (points.half, waits.half),
            (points.three_quarters, waits.three_quarters),
            (self.mech.structural_points, waits.undamaged),
        )
        return [(most, max(1, wait)) for most, wait in stages]

    def interval(self, points: int) -> int:
        return next(wait for most, wait in self.stages if points <= most)

    def round_of(self, segment: int) -> int:
        return (segment - 1) // self.rules.segments + 1

    @lazy
    def reach(self) -> dict[Weapon, int | None]:
        return {each: self._reach(each) if self.settings.ranged else None for each in self.weapons}

    def _reach(self, weapon: Weapon) -> int | None:
        kind = weapon.kind.replace("-", "_")
        if isinstance(weapon, MissileLauncher):
            kind = f"{weapon.range or 'long'}_missiles"
        chosen: int | None = getattr(self.settings.reach, kind, None)
        return getattr(self.rules.reach, kind) if chosen is None else chosen

    def reaches(self, weapon: Weapon, distance: int) -> bool:
        reach = self.reach[weapon]
        return reach is None or distance <= reach

    def armor_class(self, weapon: Weapon) -> int:
        """Against this weapon."""
        armor = self.mech.armor_class
        if self.settings.slugs_halve_shields and weapon.kind == "slug-thrower":
            return armor.ascending - armor.shield_bonus + armor.shield_bonus // 2
        return armor.ascending

    def missile_defense(self, last_used: int | None, segment: int) -> int:
        """What its SAMDs stop in `segment`."""
        spent = last_used is not None and (
            self.settings.samd == "once_a_battle"
            or self.round_of(last_used) == self.round_of(segment)
        )
        return 0 if spent and self.samd_tires else self.mech.missile_defense

    @property
    def samd_tires(self) -> bool:
        return self.settings.samd in ("once_a_round", "once_a_battle")


class WeaponStatus(Model):
    id: str = given(doc="What `fire` calls it.")
    name: str = given()
    count: int = given(doc="How many of these can fire.")
    damage: str = given()
    reach: int | None = given(doc="Null unless range counts.")
    barred: str | None = given(doc="Why none can fire, or null.")


class MoveFields(Model):
    kind: str = given()


class MoveOrder(Model):
    move: MoveFields | None = given()


class MoveOption(Model):
    id: str = given()
    name: str = given()
    order: MoveOrder = given(doc="The keys to add to the unit, to make this move.")


class Status(TurnStatus):
    structural_points: int = given(doc="Those that are left.")
    move: int = given()
    missile_defense: int = given()
    action_interval: int = given(doc="Segments between its actions, as damaged.")
    ammunition_left: dict[str, int] = given(doc="Shots, by the weapon's id.")
    attacks: list[WeaponStatus] = given()
    moves: list[MoveOption] = given()
    notes: list[str] = given(doc="What play leaves out, and homebrew tables.")


class Unit(NamedTuple):
    machine: Machine
    role: str
    points: int
    shots: Shots
    last_segment: int | None = None
    # A mech that is destroyed keeps this only for the action that it has in that same segment.
    next_segment: int | None = None
    samd_segment: int | None = None
    move: orders.Move | None = None

    @property
    def name(self) -> str:
        return self.machine.mech.design.name

    @property
    def acts_at(self) -> int | None:
        """With no initiative rolled, it acts in the first segment."""
        return self.next_segment or (1 if self.points else None)

    def loaded(self, weapons: Sequence[int]) -> list[int]:
        return [index for index in weapons if self.shots[index] != 0]

    def shots_left(self) -> dict[str, list[int]]:
        return {
            id_: [self.shots[index] or 0 for index in mounts]
            for id_, mounts in self.machine.mounts.items()
            if self.shots[mounts[0]] is not None
        }

    def state(self) -> dict[str, Any]:
        state = {
            "structural_points": self.points,
            "shots_left": self.shots_left() or None,
            "last_segment": self.last_segment,
            "next_segment": self.next_segment,
            "still_acts": True if self.next_segment and not self.points else None,
            "samd_segment": self.samd_segment,
        }
        return {key: value for key, value in state.items() if value is not None}

    def status(self) -> Status:
        machine, mech = self.machine, self.machine.mech
        left = f"{self.points} of {mech.structural_points} SP"
        return Status(
            destroyed=not self.points,
            summary=f"{left}, acts in segment {self.acts_at}" if self.points else "Destroyed",
            acts_at=self.acts_at,
            structural_points=self.points,
            move=mech.move,
            missile_defense=mech.missile_defense,
            action_interval=machine.interval(self.points),
            ammunition_left={id_: sum(shots) for id_, shots in self.shots_left().items()},
            attacks=[self._weapon_status(mounts) for mounts in machine.mounts.values()],
            moves=self._moves() if self.acts_at else [],
            notes=machine.notes,
        )

    def _weapon_status(self, mounts: list[int]) -> WeaponStatus:
        weapon = self.machine.weapons[mounts[0]]
        count = len(self.loaded(mounts)) if self.acts_at else 0
        barred = None if count else "It has no shots left." if self.acts_at else "It is destroyed."
        reach = self.machine.reach[weapon]
        return WeaponStatus(weapon.id, weapon.name, count, weapon.damage.formula, reach, barred)

    def _moves(self) -> list[MoveOption]:
        moves = [MoveOption("stay", "Stand still", MoveOrder(None))]
        if self.machine.settings.ranged and (speed := self.machine.mech.move):
            moves += [
                MoveOption(kind, f"{kind.capitalize()} {speed}", MoveOrder(MoveFields(kind)))
                for kind in orders.MOVES
            ]
        return moves


def notes_on(units: Sequence[Unit]) -> list[str]:
    return under_names((unit.name, unit.machine.notes) for unit in units)


def unit_of(mech: Mech, given: orders.Unit, settings: orders.Settings, role: str) -> Unit:
    pilot = given.pilot if given.pilot and given.pilot.gives("attack_bonus") else mech.design.pilot
    machine = Machine(mech, settings, pilot.attack_bonus if pilot else 0)
    state = given.state or orders.State()
    points = mech.structural_points if state.structural_points is None else state.structural_points
    within(points, mech.structural_points, f"{state.at}/structural_points")
    due = state.next_segment if points > 0 or state.still_acts else None
    segments = state.last_segment, due, state.samd_segment
    return Unit(machine, role, max(0, points), _shots(machine, state), *segments, given.move)


def _shots(machine: Machine, state: orders.State) -> Shots:
    shots = [weapon.shots for weapon in machine.weapons]
    known = {id_: each for id_, each in machine.mounts.items() if shots[each[0]] is not None}
    for id_, left in (state.shots_left or {}).items():
        at = child(f"{state.at}/shots_left", id_)
        if id_ not in known:
            detail = f"The design has no weapon {quoted(id_)} that uses shots."
            raise refusal("state-mismatch", detail, at, misspelt=(id_, spellings(known)))
        if len(left) != len(known[id_]):
            detail = f"The design has {len(known[id_])} of these, not {len(left)}."
            raise refusal("state-mismatch", detail, at)
        for place, (index, count) in enumerate(zip(known[id_], left, strict=True)):
            within(count, shots[index] or 0, f"{at}/{place}")
            shots[index] = count
    return tuple(shots)
