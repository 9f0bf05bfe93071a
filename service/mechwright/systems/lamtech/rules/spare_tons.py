"""Putting unused tons to use: on armor up to the maximum, and then on the engine."""

from bisect import bisect_left

from mechwright.core.names import listed
from mechwright.core.numbers import round_down
from mechwright.core.results.findings import Fix, Operation, setting
from mechwright.systems.lamtech.catalog.tables import EngineWeights
from mechwright.systems.lamtech.classic.plating import spread_armor
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.wording import counted


def using_spare_tons(mech: Mech) -> Fix | None:
    armored = _with_most_armor(mech)
    powered = _with_largest_engine(armored)
    steps, patch = [], list[Operation]()
    if points := armored.protection.armor_points - mech.protection.armor_points:
        steps.append(f"add {counted(points, 'point')} of armor")
        before, after = mech.loadout.armor_given, armored.loadout.armor_given
        changed = {key: points for key, points in after.items() if points != before.get(key, 0)}
        patch += [setting(f"/armor/{key}", points) for key, points in changed.items()]
        patch = patch if mech.design.gives("armor") else [setting("/armor", changed)]
    if (rating := powered.loadout.engine_rating) != mech.loadout.engine_rating:
        steps.append(f"raise the engine's rating to {rating}, the largest that fits")
        patch.append(setting("/engine/rating", rating))
    if not steps:
        return None
    return Fix(f"{listed(steps, 'and').capitalize()}.", patch, cures=not powered.weights.tons_free)


def _with_most_armor(mech: Mech) -> Mech:
    protection, armor = mech.protection, mech.design.armor
    # Patchwork counts as its heaviest kind, so that it is sure to fit.
    per_ton = min(each.points_per_ton for each in mech.loadout.armor_at.values())
    step = mech.loadout.rules.weight_step
    spare = round_down(mech.weights.tons_free, step)
    held = protection.armor_points if armor.patchwork else mech.weights.armor.tons * per_ton
    points = spread_armor(protection, int(held + spare * per_ton))
    return Mech(mech.design.but(armor=armor.but(**points)), mech.catalog)


def _with_largest_engine(mech: Mech) -> Mech:
    """It stays clear of the large engines, which are another technology."""
    design, now = mech.design, mech.loadout
    ratings = sorted(mech.catalog.get("engine-weights", EngineWeights).by_rating)

    def rated(rating: int) -> Mech:
        return Mech(design.but(engine=design.engine.but(rating=rating)), mech.catalog)

    def is_too_much(rating: int) -> bool:
        tried = rated(rating)
        return tried.weights.tons_free < 0 or tried.loadout.has_large_engine > now.has_large_engine

    ratings = [each for each in ratings if each > now.engine_rating]
    fitting = ratings[: bisect_left(ratings, True, key=is_too_much)]
    largest = rated(fitting[-1]) if fitting else mech
    # A supercharger or a fuel tank grows with the engine, and may run out of slots.
    return largest if largest.weights.slots_used <= mech.weights.slots_used else mech
