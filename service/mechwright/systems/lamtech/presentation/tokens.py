"""What a virtual tabletop reads from a LAMtech sheet as numbers and ids."""

from mechwright.core.numbers import Exact
from mechwright.core.results.sheet import Bar, Mode
from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.mech import Mech


def ammunition_track(id_: str) -> str:
    return f"ammunition_left.{id_}"


def ammunition(mech: Mech, weapon: object) -> list[str]:
    """The ids of the tracks that feed a weapon."""
    bins = (kinds for each, kinds in mech.loadout.bins.items() if each is weapon)
    return [ammunition_track(kind.id) for kind in next(bins, ())]


def bars(mech: Mech) -> list[Bar]:
    points = mech.protection.armor_points + mech.protection.structure_points
    return [
        Bar("Armor and structure", points, ["armor_points", "structure_points"]),
        Bar("Power", mech.movement.power, ["power_left"]),
    ]


def modes(mech: Mech) -> list[Mode]:
    movement = mech.movement
    afoot: dict[str, Exact] = {"walk": movement.walk, "jump": movement.jump}
    if not mech.lam:
        return [Mode(MODES[0], "Mech", afoot | {"max_speed": movement.max_speed})]
    return [
        Mode(
            name,
            name.capitalize(),
            (afoot if name == MODES[0] else {})
            | {
                "min_speed": mode.min_speed,
                "max_speed": mode.max_speed,
                "attack_modifier": mode.attack_modifier,
                "target_modifier": mode.target_modifier,
            },
        )
        for name, mode in zip(MODES, map(mech.lam.modes.named, MODES), strict=True)
    ]
