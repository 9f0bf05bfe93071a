"""The tables of the options: postures, transformation, battlesuits and combining."""

from functools import cached_property

from mechwright.core.catalogs.entries import Entry
from mechwright.core.inputs.scalars import number, whole
from mechwright.core.inputs.shapes import items
from mechwright.core.numbers import Exact
from mechwright.systems.gurps.catalog.entries import Row, Tiered, by_tl
from mechwright.systems.gurps.catalog.tables import Lookup, positive, share


class Postures(Entry):
    """Upright and horizontal postures."""

    upright_gmr: Exact = number("Added to gMR.")
    upright_gsr: int = whole("Added to gSR.", least=None)
    upright_to_hit: int = whole("To attacks from above or below.", least=None)
    horizontal_to_hit: int = whole("To attacks and scans from the front or back.", least=None)


class Transformation(Entry):
    """Hybrid limbs and transformable mecha."""

    st_per_motive_kw: Exact = positive("The arm ST that gives 1 kW of motive power.")
    st_from_kw: Exact = number("The arm ST that 1 kW of motive power gives.")
    flapping_cost: Exact = number("Multiplies the price of a motor or drivetrain that flaps.")
    hybrid_cost: Exact = number("Multiplies the price of those that fold into a hybrid.")
    limited_rotation: Exact = number("Rotation space for a limb that becomes a turret.")
    full_rotation: Exact = number("Rotation space for a limb that becomes a turret.")
    least_seconds: int = whole("The quickest transformation.")
    folded_share: Exact = share("The share of a folded subassembly's area that comes off drag.")
    cycle_share: Exact = share("The share of a cockpit's area that comes off as a cycle.")
    forms_tl: int = whole("The first TL at which forms can differ in size and weight.")


class TransformableStructure(Entry):
    """What a transformable structure takes."""

    weight: Exact = positive("Multiplies the structure's weight.")
    volume: Exact = positive("Multiplies the volume that each location needs.")
    cost: Exact = number("Multiplies the structure's price, with `cost_per_mode` added.")
    cost_per_mode: Exact = number("Added to that multiplier for each mode.")


class SuitRow(Row):
    cost: Exact = number("Multiplies the system's price.")
    lightweight: Exact | None = number("In place of `weight`, if asked for.", least=1, default=None)


class Battlesuits(Tiered):
    """Battlesuit systems and their options."""

    rows: tuple[SuitRow, ...] = by_tl(SuitRow)
    body: Exact = positive("The proportion rating of a body.")
    flexibody: Exact = positive("Of a flexibody.")
    head: Exact = number("Of a head.")
    arm: Exact = number("Of an arm.")
    short_arm: Exact = number("Of a short arm.")
    striker: Exact = number("Of a striker.")
    extra_hex: Exact = number("Added for each extra hex of reach.")
    legs: Exact = number("Shared among the legs.")
    wings: Exact = number("Shared among the wings.")
    weight: Exact = number("The system's weight for each pound of pilot, pilot included.", least=1)
    lb_per_cf: Exact = positive("The pilot's weight for each cubic foot of system.")
    base_cost: Exact = number("The system's price, before that by weight.")
    cost_per_lb: Exact = number("Its price for each pound of pilot.")
    master_slave_above: Exact = number("The largest body of a worn suit, in body controls.")
    adjustable_tl: int = whole("The first TL of adjustable systems.")
    adjustable_divisor: Exact = positive("Divides the rated weight to give the lightest pilot.")
    augmented_lb_per_cf: Exact = positive("Divides the pilot's weight to give the largest suit.")
    augmented_st: Exact = number("The share of the pilot's ST that is added.")
    capsule_below_cf: Exact = number("A capsule life system serves a space smaller than this.")
    capsule_weight: Exact = number("Multiplies its weight and price.")
    capsule_volume: Exact = number("Multiplies its volume.")

    @cached_property
    def lightweight_rows(self) -> list[SuitRow]:
        return [row for row in self.rows if row.lightweight]


class SuitFit(Entry):
    """Who fits a suit that is not adjustable."""

    lightest_share: Exact = share("The lightest pilot, as a share of the rated weight.")


class Handling(Lookup):
    """A battlesuit's Handling Modifier. With no rows, none is reported."""

    columns = ("from_difference", "modifier")
    from_difference: tuple[int, ...] = items(
        "The suit's Size Modifier less the pilot's.", whole(least=None)
    )
    modifier: tuple[int, ...] = items("Its Handling Modifier.", whole(least=None))


class Combining(Entry):
    """Super-combining mecha."""

    wheels_share: Exact = number("The least volume of combined wheels, against the body's.")
    wings_share: Exact = number("The least volume of all combined wings, against the body's.")
    lesser_hp: Exact = number("The share of Body HP that all but the largest location give.")
    any_weight_tl: int = whole("The first TL at which a variant has no target weight.")
    least_multiplier: int = whole("The least multiplier of a variant member's price.")


class TargetWeight(Entry):
    """How near a variant combination comes to the weight of its members."""

    tolerance: Exact = number("The share by which it may miss.")


OPTION_TABLES: dict[str, type[Entry]] = {
    "postures": Postures,
    "transformation": Transformation,
    "transformable-structure": TransformableStructure,
    "battlesuits": Battlesuits,
    "suit-fit": SuitFit,
    "handling": Handling,
    "combining": Combining,
    "target-weight": TargetWeight,
}
