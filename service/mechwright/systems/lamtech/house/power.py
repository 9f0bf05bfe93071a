"""Rules 5 to 12: the reactor's power, and the movement and fire that it pays for."""

from collections.abc import Callable, Iterable
from typing import Any

from mechwright.core.numbers import round_up
from mechwright.core.results.worksheet import OTHERS, Formula, Worksheet
from mechwright.systems.lamtech.catalog.tables import LamRules, Reactor
from mechwright.systems.lamtech.house.volleys import Volleys
from mechwright.systems.lamtech.mech import Mech

POWER = "LAMtech rule 5. Our ruling: the energy rating is the engine rating"
WALKING = "LAMtech rule 7"
RUNNING = "LAMtech rules 6 and 11. Our ruling: only power limits a run, not the classic run"
ASSAULT = "LAMtech rule 8"
JUMPING = "LAMtech rule 10"
LAM_JUMPING = "LAMtech rules 9 and 10. Our ruling: a LAM needs no jets, but it does need power"
ENERGY = "LAMtech rule 12. Our ruling: a weapon takes power only in a round in which it fires"
_TABLE = "LAMtech rules 6, 10, 12 and 16"


def move(mech: Mech, work: Worksheet) -> None:
    rules, mass = mech.parts.get_noted("reactor", Reactor), mech.mass
    formula = "{engine_rating} + {rules.base_power}"
    power = work.put("power", mech.rating + rules.base_power, formula, POWER, rules=rules)
    walk = work.put("walk", mech.rating // mass, "floor({engine_rating} ÷ {tons})", WALKING)
    if mech.stats["weight_class"] == "assault":
        speed = work.put("max_speed", walk, "{walk}", ASSAULT)
    else:
        speed = work.put("max_speed", power // mass, "floor({power} ÷ {tons})", RUNNING)
    spent = work.put("max_speed_power", speed * mass, "{max_speed} × {tons}", RUNNING)
    work.put("spare_power", power - spent, "{power} − {max_speed_power}", RUNNING)

    jets = work.put("jump_jets", mech.jump_jets, "as many as the design lists", JUMPING)
    reach = max(0, (power - rules.jump_power) // mass)
    formula = "max(0, floor(({power} − {rules.jump_power}) ÷ {tons}))"
    if mech.design.lam:
        work.put("jump", reach, formula, LAM_JUMPING, rules=rules)
    else:
        work.put("jump", min(jets, reach), f"min({{jump_jets}}, {formula})", JUMPING, rules=rules)


def classic_run(mech: Mech) -> int:
    return int(round_up(mech.stats["walk"] * mech.construction.run_factor))


def ground_power(mech: Mech, points: int) -> int:
    """Rule 6."""
    return points * mech.mass


def jump_power(mech: Mech, hexes: int) -> int:
    """Rule 10."""
    return mech.parts.get_noted("reactor", Reactor).jump_power + hexes * mech.mass


def glide_power(mech: Mech, hexes: int) -> int:
    """Rule 16: what starts a Guardian's jump also pays for its first hexes."""
    return max(mech.parts.get_noted("lam", LamRules).guardian_power, hexes * mech.mass)


_ROW: Formula = {
    "hexes": "a row for each distance that it can go",
    "ground.power_spent": "{hexes} × {tons}",
    "jump.power_spent": "{reactor.jump_power} + {hexes} × {tons}",
    "guardian.power_spent": "max({guardian_power}, {hexes} × {tons})",
    "power_left": "{power} − {power_spent}",
    "volley_power": "the power of the weapons in the volley",
    "volley_damage": "the mean damage of the weapons in the volley",
    "volley": "the most damage for {power_left} power or less, and then the least power",
    OTHERS: "it cannot move in this way",
}


def tabulate(mech: Mech, volleys: Volleys, work: Worksheet) -> None:
    """For each move: the power left, and the best energy volley that it pays for."""
    stats = mech.stats
    power = stats["power"]

    def rows(cost: Callable[[Mech, int], int], distances: Iterable[int]) -> list[dict[str, Any]]:
        return [
            {"hexes": hexes, "power_spent": spent, "power_left": power - spent}
            | volleys.best(power - spent)
            for hexes in distances
            if (spent := cost(mech, hexes)) <= power
        ]

    table = {
        "ground": rows(ground_power, range(stats["max_speed"] + 1)),
        "jump": rows(jump_power, range(1, stats["jump"] + 1)),
        "guardian": [],
    }
    inputs: dict[str, Any] = {"reactor": mech.parts.get_noted("reactor", Reactor)}
    if lam := stats["lam"]:
        table["guardian"] = rows(glide_power, range(lam["modes"]["guardian"]["max_speed"] + 1))
        inputs["guardian_power"] = glide_power(mech, 0)
    work.put("power_table", table, _ROW, _TABLE, **inputs)
