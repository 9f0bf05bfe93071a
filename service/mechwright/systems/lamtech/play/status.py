"""What a player reads of a mech: what is left of it, and what it can do."""

from mechwright.core.numbers import Exact, show
from mechwright.core.play.game import TurnStatus
from mechwright.core.results.model import Model, given
from mechwright.systems.lamtech.anatomy import ENGINE, GYRO, REAR
from mechwright.systems.lamtech.play.keeping import slots_hit
from mechwright.systems.lamtech.play.machine import Piece
from mechwright.systems.lamtech.play.moves import legal_turns
from mechwright.systems.lamtech.play.notes import notes_of
from mechwright.systems.lamtech.play.physical import blows, cannot_strike, is_backward
from mechwright.systems.lamtech.play.piloting import begin_round
from mechwright.systems.lamtech.play.shots import cannot_fire, out_of_use
from mechwright.systems.lamtech.play.turns import Turn
from mechwright.systems.lamtech.play.unit import Unit
from mechwright.systems.lamtech.wording import counted


class LocationStatus(Model):
    armor: Exact = given()
    rear_armor: Exact | None = given(optional=True, doc="For a torso.")
    structure: int = given()
    destroyed: bool = given()
    criticals: list[int] = given(doc="The slots that are hit, counted from 1.")
    narc: bool = given(doc="Whether a Narc pod is stuck to it.")


class WeaponStatus(Model):
    """Like weapons in one location, or a limb's punch or kick."""

    id: str = given(doc="What `fire` calls it.")
    name: str = given()
    location: str = given()
    rear: bool = given()
    physical: bool = given(doc="Whether it strikes an adjacent target, in a phase of its own.")
    count: int = given(doc="How many of these can be used.")
    barred: str | None = given(doc="Why none can, or null.")


class LostPart(Model):
    id: str = given()
    name: str = given()
    location: str = given()


class MoveFields(Model):
    kind: str = given()
    hexes: int = given()


class MoveOrder(Model):
    transform: str | None = given(optional=True)
    move: MoveFields = given()


class MoveOption(Model):
    id: str = given()
    name: str = given()
    order: MoveOrder = given(doc="The keys to add to the unit, to make this move.")
    power: Exact = given(doc="What it takes.")
    attack_modifier: int = given(doc="Added to its own shots.")
    target_modifier: int = given(doc="Added to shots at it.")


class Status(TurnStatus):
    destroyed_by: str | None = given(doc="`head`, `center_torso`, `cockpit`, `engine` or `pilot`.")
    disengaged: bool = given()
    mode: str = given()
    prone: bool = given()
    airborne: bool = given()
    immobile: bool = given(doc="Its pilot is unconscious, or all its limbs are gone.")
    power: int = given()
    power_left: Exact = given(doc="After its latest round or, if it is given one, its move.")
    walk: int = given()
    max_speed: int = given()
    jump: int = given()
    wings: dict[str, Exact] | None = given(doc="Null unless it is a LAM.")
    can_fly: bool = given()
    gunnery: int = given()
    piloting: int = given()
    piloting_modifier: int = given(doc="Added to its piloting rolls.")
    pilot_hits: int = given()
    conscious: bool = given()
    engine_hits: int = given()
    gyro_hits: int = given()
    sensor_hits: int = given()
    armor_points: Exact = given()
    structure_points: int = given()
    locations: dict[str, LocationStatus] = given()
    ammunition_left: dict[str, int] = given(doc="Shots, by the ammunition's id.")
    lost_parts: list[LostPart] = given(doc="Those that are hit, dropped, or lost with a location.")
    attacks: list[WeaponStatus] = given()
    moves: list[MoveOption] = given(doc="For its next round.")
    notes: list[str] = given(doc="What play leaves out, and homebrew tables.")


def status_of(unit: Unit) -> Status:
    machine, condition, wings = unit.machine, unit.condition, unit.wings
    acting = unit.copy() if unit.attacked else unit.as_phase_began()
    moves = [_move(turn) for turn in legal_turns(acting)] if unit.acts_at else []
    if unit.has_orders:
        begin_round(acting, unit.motion)
    elif acting.turn:
        acting.motion = acting.turn_of(acting.turn.round, acting.turn.mode_before)
    power_left = acting.power_left
    acting.fired, acting.struck = frozenset(), False
    return Status(
        destroyed=unit.destroyed_by is not None,
        summary=_summary(unit),
        acts_at=unit.acts_at,
        destroyed_by=unit.destroyed_by,
        disengaged=unit.disengaged,
        mode=unit.mode,
        prone=unit.prone,
        airborne=unit.airborne,
        immobile=unit.immobile,
        power=condition.power,
        power_left=power_left,
        walk=condition.walk,
        max_speed=condition.max_speed,
        jump=condition.jump,
        wings=wings,
        can_fly=wings is not None and all(wings.values()) and not condition.gear_lost,
        gunnery=machine.gunnery_skill,
        piloting=machine.piloting_skill,
        piloting_modifier=condition.flying_modifier
        if unit.airborne
        else condition.piloting_modifier,
        pilot_hits=unit.pilot_hits,
        conscious=unit.conscious,
        engine_hits=condition.hits(ENGINE),
        gyro_hits=condition.hits(GYRO),
        sensor_hits=condition.sensor_hits,
        armor_points=sum(unit.armor.values()),
        structure_points=sum(unit.structure.values()),
        locations={id_: _location(unit, id_) for id_ in unit.structure},
        ammunition_left=unit.ammunition_left(),
        lost_parts=[
            LostPart(piece.part.id, piece.part.name, piece.location)
            for piece in machine.pieces
            if piece in condition.broken
        ],
        attacks=_weapons(acting) + _blows(acting),
        moves=moves,
        notes=notes_of(machine),
    )


def _summary(unit: Unit) -> str:
    if cause := unit.destroyed_by:
        return f"Destroyed, with the loss of its {cause.replace('_', ' ')}"
    machine, hits = unit.machine, len(unit.condition.hit)
    armor, structure = sum(unit.armor.values()), sum(unit.structure.values())
    facts = [
        f"Armor {show(armor)} of {show(sum(machine.armor.values()))}",
        f"structure {show(structure)} of {show(sum(machine.structure.values()))}",
        *(f"no {id_.replace('_', ' ')}" for id_, left in unit.structure.items() if not left),
        counted(hits, "critical hit") if hits else "",
        counted(unit.pilot_hits, "pilot hit") if unit.pilot_hits else "",
        "" if unit.conscious else "unconscious",
        "prone" if unit.prone else "",
        unit.mode.capitalize() if machine.mech.lam else "",
        "disengaged" if unit.disengaged else "",
    ]
    return ", ".join(filter(None, facts))


def _location(unit: Unit, id_: str) -> LocationStatus:
    return LocationStatus(
        armor=unit.armor[id_],
        rear_armor=unit.armor[REAR[id_]] if id_ in REAR else None,
        structure=unit.structure[id_],
        destroyed=not unit.structure[id_],
        criticals=slots_hit(unit, id_),
        narc=id_ in unit.narced,
    )


def _weapons(unit: Unit) -> list[WeaponStatus]:
    general = unit.helpless or cannot_fire(unit)
    groups: dict[tuple[str, str, bool], list[Piece]] = {}
    for gun in unit.machine.guns:
        groups.setdefault((gun.part.id, gun.location, gun.fitted.rear), []).append(gun)
    rows = []
    for (id_, location, rear), guns in groups.items():
        weapon = guns[0].part
        dry = weapon.needs_ammunition and not unit.loads(weapon)
        empty = "It has no ammunition." if dry else None
        reasons = [out_of_use(unit, gun) or general or empty for gun in guns]
        count = reasons.count(None)
        barred = None if count else reasons[0]
        rows.append(WeaponStatus(id_, weapon.name, location, rear, False, count, barred))
    return rows


def _blows(unit: Unit) -> list[WeaponStatus]:
    rows = []
    for blow, unable in blows(unit):
        barred = unable or unit.helpless or cannot_strike(unit, None, blow)
        rear, count = is_backward(blow), 0 if barred else 1
        rows.append(WeaponStatus(blow.id, blow.name, blow.location, rear, True, count, barred))
    return rows


def _move(turn: Turn) -> MoveOption:
    assert turn.round.move
    kind, transform = turn.round.move.kind, turn.round.transform
    verb = {"ground": "run" if turn.ran else "walk", "jump": "glide" if turn.airborne else "jump"}
    words = f"{verb.get(kind, kind)} {turn.hexes}"
    if not turn.hexes or kind == "disengage":
        words = {"ground": "" if transform else "stay", "jump": "hover"}.get(kind, kind)
    id_ = "-".join(filter(None, (transform, *words.split())))
    name = {"stay": "Stand still", "stand": "Stand up"}.get(id_, words.capitalize())
    if transform:
        name = f"Become a {transform.capitalize()}" + (f", and {words}" if words else "")
    order = MoveOrder(transform, MoveFields(kind, turn.hexes))
    return MoveOption(id_, name, order, turn.power, turn.attack_modifier, turn.target_modifier)
