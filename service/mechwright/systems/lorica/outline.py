"""The types of Lorica's stats, for the API description."""

from mechwright.core.outline import decimal, integer, list_of, nullable, optional, record, string
from mechwright.core.shapes import AnyField


def stats_outline() -> AnyField:
    names = {"id": string(), "kind": string(), "name": string(), "count": integer()}
    stages = {"three_quarters": integer(), "half": integer(), "quarter": integer()}
    damage = record(
        "LoricaDamage",
        formula=string("As dice rollers read it."),
        dice=integer(),
        sides=integer(),
        multiplier=integer(),
        modifier=integer(),
        min=integer(),
        mean=decimal(),
        max=integer(),
    )
    return record(
        "LoricaStats",
        structural_points=integer(),
        size_class=string(among=("light", "medium", "heavy")),
        parts=list_of(
            record("LoricaLine", **names, tons=decimal(), power=decimal(), cost=decimal()),
            "A line for each part. The lines add up to the totals.",
        ),
        tons=decimal(),
        cost=decimal("In credits."),
        power_used=decimal(),
        engine_rating=decimal(),
        excess_energy=decimal("The engine's rating less the power used."),
        move=integer(),
        armor_class=record("LoricaArmorClass", descending=integer(), ascending=integer()),
        missile_defense=integer("The points of missile damage that its SAMDs stop."),
        action_interval=record(
            "LoricaActionInterval",
            "Six-second segments between actions, by the structure left.",
            undamaged=integer(),
            **stages,
        ),
        damage_thresholds=record(
            "LoricaDamageThresholds",
            "The structural points at or below which each slower interval applies.",
            **stages,
        ),
        attacks=list_of(
            record("LoricaAttack", **names, shots=nullable(integer("For each.")), damage=damage)
        ),
        house_parts=integer("How many of its parts are not the author's, homebrew included."),
        pilot=optional(
            record("LoricaPilotStats", save=nullable(integer()), attack_bonus=integer())
        ),
    )
