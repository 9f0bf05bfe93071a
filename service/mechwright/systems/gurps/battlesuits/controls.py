"""A battlesuit system: a control component for each part of the pilot, and the suit's options."""

from mechwright.core.numbers import Exact, product, round_down, total
from mechwright.core.results.worksheet import GIVEN, OTHERS, Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.entries import at_tl
from mechwright.systems.gurps.catalog.tables import Battlesuits
from mechwright.systems.gurps.document.locations import Location
from mechwright.systems.gurps.document.machines import BattlesuitDesign, CoreShellDesign
from mechwright.systems.gurps.document.pilots import BodyPart, Pilot
from mechwright.systems.gurps.machine import Machine, Section, Suit, line_formula

# The location that suits each role. A part with several takes the first that there is.
_KIND_FOR = {
    "body": "body",
    "flexibody": "body",
    "head": "turret",
    "wing": "wing",
    "arm": "arm",
    "leg": "leg",
    "striker": "arm",
}
_OPTIONS = {
    "lightweight": "lightweight",
    "adjustable": "adjustable",
    "pilot_augmented": "pilot-augmented",
    "energy_exosuit": "energy exosuit",
}
_RATING = {
    "arm": "{rules.arm} + {rules.extra_hex} × {part.extra_hexes}",
    "striker": "{rules.striker} + {rules.extra_hex} × {part.extra_hexes}",
    "leg": "{rules.legs} ÷ {legs}",
    "wing": "{rules.wings} ÷ {wings}",
}
_SHARE = " × {rating} ÷ {proportion_total}"
_CONTROL = {
    "weight_lb": "{weight_factor} × {rated_lb}" + _SHARE,
    "volume_cf": "{rated_lb}" + _SHARE + " ÷ {rules.lb_per_cf}",
    "cost": "({rules.base_cost} + {rules.cost_per_lb} × {rated_lb}) × {discount}" + _SHARE,
    "location": "where the suit holds it",
    OTHERS: GIVEN,
}
_EXPOSED = {"weight_lb": "0", "volume_cf": "0", "cost": "0", OTHERS: GIVEN}
_LINE = line_formula(
    "{count} × {each_lb} × ({weight_factor} − 1) ÷ {weight_factor}",
    "{count} × {each_cf}",
    "{count} × {each_cost}",
)
_LINE_SOURCE = f"{sources.SUITS}. Our ruling: its weight includes the pilot's, which is load"
_RATING_SOURCE = (
    f"{sources.SUITS}. A limb with two uses takes the higher rating, as in the examples"
)


def _kinds_for(part: BodyPart) -> list[str]:
    return [kind for role, kind in _KIND_FOR.items() if role in part.roles]


def _is_exposed(part: BodyPart) -> bool:
    return part.exposed and not part.is_body


def mirror(pilot: Pilot) -> list[Location]:
    """A location for each part of the pilot that is inside the suit."""
    return [
        Location(
            at=part.at, kind=_kinds_for(part)[0], name=part.name, count=part.count, rotation="none"
        )
        for part in pilot.body_parts
        if not _is_exposed(part)
    ]


def fit(machine: Machine, design: BattlesuitDesign) -> None:
    rules, pilot = machine.book.battlesuits, design.pilot
    work = machine.work.section("suit_system")
    innerwear = pilot.innerwear.weight_lb if pilot.innerwear else 0
    rated = work.put(
        "rated_lb",
        pilot.weight_lb + innerwear,
        "{pilot.weight_lb} + {innerwear_lb}",
        sources.INNERWEAR,
        pilot=pilot,
        innerwear_lb=innerwear,
    )
    homes, unplaced = _homes(machine, design)
    parts = list(homes)
    _controls(machine, design, work, homes, rated)

    exposed = [part for part in parts if homes[part] is None]
    outside = [part for part in parts if homes[part] not in (None, machine.body)]
    # A body alone is in the suit's body whether the suit is worn or not.
    slaved = design.master_slave or (not exposed and not outside and len(parts) > 1)
    work.put("master_slave", slaved, "whether the whole pilot is in its body", sources.SUITS)
    suit = machine.suit = Suit(
        slaved,
        work.stats["volume_cf"],
        work.stats["controls"][parts[0].name]["volume_cf"],
        (pilot.actual_weight_lb or pilot.weight_lb) + innerwear,
        pilot,
        exposed,
        outside,
        unplaced,
    )
    if design.pilot_augmented:
        suit.rider_lb = 0
        suit.st_bonus = int(round_down(rules.augmented_st * (pilot.st or 0)))
        by_move = (pilot.move or 0) * machine.book.ground.mph_per_move
        suit.running_mph = by_move if pilot.running_mph is None else pilot.running_mph
    if suit.leaves_out("leg"):
        suit.afoot_lb, suit.rider_lb = suit.rider_lb, 0
    if pilot.innerwear:
        worn = {key: getattr(pilot.innerwear, key) for key in pilot.innerwear.declared}
        work.put("innerwear", worn, GIVEN, sources.INNERWEAR)
    _lightest_pilot(machine, design, work, rated)
    list_options(work, design)


def list_options(work: Worksheet, design: BattlesuitDesign | CoreShellDesign) -> None:
    options = [name for key, name in _OPTIONS.items() if getattr(design, key, None)]
    work.put("options", options, GIVEN, sources.DESIGNER)


def _homes(
    machine: Machine, design: BattlesuitDesign
) -> tuple[dict[BodyPart, Section | None], list[BodyPart]]:
    """Where each part goes, the body first; and the parts whose place is in doubt."""
    parts = sorted(design.pilot.body_parts, key=lambda part: (not part.is_body, part.name))
    named = {machine.names.find(n) for part in parts for n in (part.name, part.location) if n}
    by_kind: dict[str, list[Section]] = {}
    for section in machine.sections:
        by_kind.setdefault(section.kind, []).append(section)
    free = {kind: [each for each in found if each not in named] for kind, found in by_kind.items()}
    room = {kind: sum(each.count for each in found) for kind, found in free.items()}

    homes: dict[BodyPart, Section | None] = {}
    unplaced = []
    for part in parts:
        kind = next((kind for kind in _kinds_for(part) if kind in by_kind), "body")
        if _is_exposed(part):
            homes[part] = None
        elif part.location:
            homes[part] = machine.names.get(part.location, f"{part.at}/location")
        elif design.master_slave or part.is_body:
            homes[part] = machine.body
        elif namesake := machine.names.find(part.name):
            homes[part] = namesake
        elif len(by_kind[kind]) == 1:
            homes[part] = by_kind[kind][0]
        elif room[kind] == part.count:
            # Such as a pair of arms, in a suit that lists its left and its right.
            homes |= {part.but(name=each.name, count=each.count): each for each in free[kind]}
            room[kind] = 0
        else:
            homes[part] = machine.body
            unplaced.append(part)
    return homes, unplaced


def _rating(rules: Battlesuits, part: BodyPart, legs: int, wings: int) -> tuple[Exact, str]:
    """The part's proportion rating, and its formula."""
    reach = rules.extra_hex * part.extra_hexes
    ratings: list[tuple[Exact, str]] = []
    for role in sorted(set(part.roles)):
        if role == "arm" and part.short:
            ratings.append((rules.short_arm, "{rules.short_arm}"))
        elif role in ("arm", "striker"):
            ratings.append((getattr(rules, role) + reach, _RATING[role]))
        elif role in ("leg", "wing"):
            shared, among = (rules.legs, legs) if role == "leg" else (rules.wings, wings)
            ratings.append((product(shared, over=among), _RATING[role]))
        else:
            ratings.append((getattr(rules, role), f"{{rules.{role}}}"))
    if len(ratings) == 1:
        return ratings[0]
    return max(ratings)[0], f"max({', '.join(formula for _, formula in ratings)})"


def weight_factor(machine: Machine, design: BattlesuitDesign | CoreShellDesign) -> Exact:
    rules = machine.book.battlesuits
    rows = [row for row in rules.rows if row.lightweight]
    if not design.lightweight or not rows:
        return rules.weight
    machine.needs_tl(rows[0].tl, "A lightweight system", f"{design.at}/lightweight")
    return at_tl(rows, design.tl).lightweight or rules.weight


def _controls(
    machine: Machine,
    design: BattlesuitDesign,
    work: Worksheet,
    homes: dict[BodyPart, Section | None],
    rated: Exact,
) -> None:
    rules = machine.book.battlesuits
    discount = machine.row(rules, rules.rows, f"{design.at}/tl").cost
    factor = weight_factor(machine, design)
    legs = sum(part.count for part in homes if "leg" in part.roles)
    wings = sum(part.count for part in homes if "wing" in part.roles)
    ratings = {part: _rating(rules, part, legs, wings) for part in homes}
    terms = [product(part.count, rating) for part, (rating, _) in ratings.items()]
    whole = work.put("proportion_total", total(terms), "{terms}", _RATING_SOURCE, terms=terms)
    price = (rules.base_cost + rules.cost_per_lb * rated) * discount
    sums: dict[str, list[Exact]] = {"weight_lb": [], "volume_cf": [], "cost": []}
    controls = work.section("controls")
    for part, home in homes.items():
        rating, formula = ratings[part]
        share = product(rating, over=whole) if home else 0
        each = {
            "weight_lb": product(factor, rated, share),
            "volume_cf": product(rated, share, over=rules.lb_per_cf),
            "cost": product(price, share),
        }
        controls.put(
            part.name,
            {
                "count": part.count,
                "rating": rating,
                **each,
                "location": home.name if home else None,
            },
            (_CONTROL if home else _EXPOSED) | {"rating": formula},
            _RATING_SOURCE,
            rules=rules,
            part=part,
            legs=legs,
            wings=wings,
            weight_factor=factor,
            discount=discount,
        )
        for key, value in each.items():
            sums[key].append(product(part.count, value))
        if home:
            what = (f"Controls for {part.name}", "suit-controls", home, part.count)
            control_line(machine, what, each, factor, _LINE_SOURCE)
    for key, values in sums.items():
        work.put(key, total(values), "{controls}", sources.SUITS, controls=values)


def control_line(
    machine: Machine,
    what: tuple[str, str, Section, int],
    each: dict[str, Exact],
    factor: Exact,
    source: str,
) -> None:
    """The line for a control component, less the pilot or core that its weight includes."""
    count = what[3]
    weight = product(count, each["weight_lb"], factor - 1, over=factor)
    machine.line(
        what,
        (weight, product(count, each["volume_cf"]), product(count, each["cost"]), 0),
        _LINE,
        source,
        weight_factor=factor,
        each_lb=each["weight_lb"],
        each_cf=each["volume_cf"],
        each_cost=each["cost"],
    )


def _lightest_pilot(
    machine: Machine, design: BattlesuitDesign, work: Worksheet, rated: Exact
) -> None:
    """An ordinary suit's figure is not a published one, so it is given only where it matters."""
    rules = machine.book.battlesuits
    if design.adjustable:
        machine.needs_tl(rules.adjustable_tl, "An adjustable system", f"{design.at}/adjustable")
        lightest = product(rated, over=rules.adjustable_divisor)
        formula = "{rated_lb} ÷ {rules.adjustable_divisor}"
        work.put("lightest_pilot_lb", lightest, formula, sources.ADJUSTABLE, rules=rules)
    elif design.pilot.actual_weight_lb:
        fit_ = machine.book.suit_fit
        formula = "{rated_lb} × {rules.lightest_share}"
        source = "Our ruling, from a recollection of GURPS Mecha"
        work.put("lightest_pilot_lb", rated * fit_.lightest_share, formula, source, rules=fit_)


def power_the_field(machine: Machine, design: BattlesuitDesign) -> None:
    """An energy exosuit draws power for the solid parts that it must carry."""
    if design.energy_exosuit is None:
        return
    rate = design.energy_exosuit.kw_per_harness_lb
    solids = [line["weight_lb"] for line in machine.stats["parts"] if line["weight_lb"]]
    source = f"{sources.EXOSUITS}. Our ruling: the harness is every solid part, without the pilot"
    harness = machine.work.section("suit_system").put(
        "harness_lb", total(solids), "{solids}", source, solids=solids
    )
    machine.field_kw = product(rate, harness)
    machine.line(
        ("Energy field", "energy-field", None, 1),
        (0, 0, 0, machine.field_kw),
        line_formula(power_kw="{kw_per_harness_lb} × {suit_system.harness_lb}"),
        source,
        kw_per_harness_lb=rate,
    )


def wear(machine: Machine, suit: Suit) -> None:
    """What can be said of a suit or shell once its weight and size are known."""
    work = machine.work.section("suit_system")
    formula = "whether a pilot wears it, or wears its core"
    work.put("is_battlesuit", suit.pilot is not None, formula, sources.SHELLS)
    if suit.pilot is None:
        return
    if suit.leaves_out("leg") or suit.leaves_out("wing"):
        weight = machine.stats["loaded_lb"] - suit.rider_lb
        formula = "{loaded_lb} − {pilot_lb}"
        work.put("encumbrance_lb", weight, formula, sources.SUITS, pilot_lb=suit.rider_lb)
    difference = work.put(
        "size_difference",
        machine.stats["size_modifier"] - suit.pilot.size_modifier,
        "{size_modifier} − {pilot.size_modifier}",
        sources.SHELLS,
        pilot=suit.pilot,
    )
    table = machine.book.handling_table()
    if table is None:
        formula = "the catalog's handling table has no rows"
        work.put("handling_modifier", None, formula, sources.SHELLS)
    else:
        modifier = table.modifier[max(0, table.thresholds.reached(difference))]
        formula = "the handling table at a difference of {size_difference}"
        work.put("handling_modifier", modifier, formula, sources.SHELLS, table=table)
