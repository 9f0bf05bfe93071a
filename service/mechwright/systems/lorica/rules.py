"""What makes a Lorica design illegal, or worth a second look."""

from collections.abc import Iterator

from mechwright.core.names import one_line
from mechwright.core.numbers import Exact, show
from mechwright.core.results.findings import Fault, Fix, RuleSet, setting
from mechwright.systems.lorica.catalog import Engine
from mechwright.systems.lorica.mech import STRUCTURE, TOTALS, Mech

rules = RuleSet[Mech]("lorica")


@rules.error("no-pilot-compartment", STRUCTURE)
def no_pilot_compartment(mech: Mech) -> Iterator[Fault]:
    """A mech needs at least one pilot compartment."""
    if mech.design.pilot_compartments == 0:
        yield Fault(
            "It has 0 pilot compartments; it needs at least 1.",
            "/pilot_compartments",
            lambda: _adding_a_compartment(mech),
        )


def _adding_a_compartment(mech: Mech) -> Fix | None:
    add = setting("/pilot_compartments", 1)
    spare = mech.excess_energy
    if not 0 <= spare < mech.rules.compartment_power:
        return Fix("Add a pilot compartment.", [add])
    # The compartment's own power would tip the mech into deficit.
    swap = _cheapest_engine(mech, move=0, more_power=mech.rules.compartment_power)
    return swap and Fix(f"Add a pilot compartment. {swap.description}", [add, *swap.patch])


@rules.error("power-deficit", TOTALS + ". Our ruling: a deficit is illegal")
def power_deficit(mech: Mech) -> Iterator[Fault]:
    """The parts use more power than the engine gives. Move is 0."""
    rating = mech.engine_rating
    if mech.power_used > rating:
        yield Fault(
            f"The parts use {show(mech.power_used)} power; the engine gives {show(rating)}, "
            f"which is {show(mech.power_used - rating)} short.",
            "/engine",
            lambda: _cheapest_engine(mech, move=0),
        )


@rules.warning("immobile", TOTALS + ". Our ruling: Move 0 is legal")
def immobile(mech: Mech) -> Iterator[Fault]:
    """The excess energy is less than the mech's weight, so it cannot move."""
    excess = mech.excess_energy
    if 0 <= excess < mech.tons:
        yield Fault(
            f"It cannot move: its excess energy is {show(excess)}, "
            f"and Move 1 takes {show(mech.tons)}.",
            "/engine",
            lambda: _cheapest_engine(mech, move=1),
        )


@rules.note("wasted-energy", TOTALS)
def wasted_energy(mech: Mech) -> Iterator[Fault]:
    """The engine could drive the mech faster than the highest Move allowed."""
    excess, cap = mech.excess_energy, mech.rules.max_move
    if excess // mech.tons > cap:
        yield Fault(
            f"The excess energy would give Move {show(excess // mech.tons)}, but the most is "
            f"{cap}: {show(excess - cap * mech.tons)} energy is wasted.",
            "/engine",
        )


def _cheapest_engine(mech: Mech, move: int, more_power: Exact = 0) -> Fix | None:
    """A swap to the cheapest engine that covers the power and still gives `move`."""
    other_tons = mech.tons - mech.design.engine.tons
    strong_enough = [
        engine
        for engine in mech.catalog.all(Engine)
        if engine.rating - mech.power_used - more_power >= move * (other_tons + engine.tons)
    ]
    if not strong_enough:
        return None
    engine = min(strong_enough, key=lambda each: (each.cost, each.tons, each.id))
    goal = "lets it move" if move else "covers the power"
    description = f"Use {one_line(engine.name)}, the cheapest engine that {goal}."
    return Fix(description, [setting("/engine", engine.id)])
