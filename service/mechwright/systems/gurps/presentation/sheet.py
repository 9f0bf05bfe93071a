"""A GURPS design as a neutral sheet."""

from collections.abc import Iterator, Mapping

from mechwright.core import limits
from mechwright.core.dice import Dice
from mechwright.core.numbers import Exact, show, signed
from mechwright.core.results.sheet import Attack, Budget, Figure, Sheet, Track
from mechwright.systems.gurps.catalog.gear import notation
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.machines import machines_in, of
from mechwright.systems.gurps.performance.strength import Arm
from mechwright.systems.gurps.presentation import tables, tokens, wording
from mechwright.systems.gurps.presentation.tables import Machines, named_modes
from mechwright.systems.gurps.presentation.wording import AnyMode, Mecha, dollars, printed

_TO_HIT = Dice(3, 6)
_WEAPON_FIGURES = ("acc", "ss", "rof", "half_damage_yd", "max_range_yd", "armor_divisor")


def sheet(model: Machine | Combiner) -> Sheet:
    if isinstance(model, Combiner):
        return _combiner(model)
    machines = _by_title(model)
    return Sheet(
        subtitle=wording.kind_of(model),
        figures=[*_figures(model, ""), Figure("Price", dollars(model.statistics.cost), "cost")],
        budgets=_budgets({"": model}),
        attacks=_attacks(machines),
        tracks=[*_tracks(model)],
        tables=[
            tables.locations(machines),
            *tables.weapons(machines),
            tables.performance(machines),
            *tables.controls(model),
            *tables.parts(machines),
        ],
        remarks=_remarks(machines),
        modes=tokens.modes(model, model),
        bars=[tokens.bar(model, "")],
        token_size=tokens.size(model),
    )


def _by_title(model: Machine | Combiner) -> Machines:
    return {each.title: each.machine for each in machines_in(model)}


def _combiner(combiner: Combiner) -> Sheet:
    combinations, members, designed = combiner.combinations, combiner.members, combiner.variants
    name, first = next(iter(combinations.items()))
    machines = _by_title(combiner)
    moving = {n: each for n, each in machines.items() if n not in designed}
    price = Figure("Price", dollars(combiner.cost), "cost")
    return Sheet(
        subtitle=f"Combiner of {len(members)}, {combiner.rules} rules: {', '.join(combinations)}",
        figures=[*_figures(first, f"combinations.{name}."), price],
        budgets=_budgets(combinations),
        attacks=_attacks({**combinations, **machines}),
        tracks=[*_tracks(combiner)],
        tables=[
            tables.performance(combinations),
            *(tables.mates(combiner, title) for title in combinations),
            *(
                tables.combined_hit_points(title, each)
                for title, each in combinations.items()
                if not isinstance(each, Machine)
            ),
            *tables.weapons({**combinations, **machines}),
            tables.members(combiner),
            tables.locations(machines, detail=not designed),
            *(tables.performance({"": m}, f"Performance of {n}", True) for n, m in moving.items()),
            *tables.parts(machines),
        ],
        remarks=_remarks({**combinations, **machines}),
        modes=tokens.modes(combiner, combiner),
        bars=[tokens.bar(first, f"combinations.{name}.")],
        token_size=tokens.size(first),
    )


def _figures(mecha: Mecha, path: str) -> Iterator[Figure]:
    def best(label: str, stat: str, by_mode: dict[str, Exact], unit: str = "") -> Iterator[Figure]:
        if by_mode:
            mode = max(by_mode, key=lambda name: by_mode[name])
            yield Figure(label, printed(by_mode[mode]) + unit, f"{path}modes.{mode}.{stat}")

    yield Figure("TL", show(mecha.tl), f"{path}tl")
    yield Figure("SM", signed(mecha.ratings.size_modifier), f"{path}size_modifier")
    yield Figure("HT", show(mecha.ratings.ht), f"{path}ht")
    if isinstance(mecha, Machine):
        body, at = mecha.body, f"{path}locations.{mecha.body.section.name}"
        yield Figure("Body HP", show(body.hp), f"{at}.hp")
        yield Figure("PD", show(body.armor.pd), f"{at}.armor.pd")
        yield Figure("DR", show(body.armor.dr), f"{at}.armor.dr")
    else:
        yield Figure("Body HP", show(mecha.body_hp), f"{path}body_hp")
    # Each figure of performance is that of the mode which is best at it.
    modes = mecha.modes.items()
    gaits = {name: mode.ground for name, mode in modes if mode.ground}
    flights = {name: mode.air.speed_mph for name, mode in modes if mode.air and mode.air.can_fly}
    saccel = {name: mode.space.saccel_g for name, mode in modes if mode.space}
    yield from best("Body ST", "body_st", {name: mode.body_st for name, mode in modes})
    yield from best("Move", "ground.move", {name: gait.move for name, gait in gaits.items()})
    speeds = {name: gait.speed_mph for name, gait in gaits.items()}
    yield from best("Ground speed", "ground.speed_mph", speeds, " mph")
    yield from best("Air speed", "air.speed_mph", {**flights}, " mph")
    yield from best("sAccel", "space.saccel_g", saccel, " G")
    yield Figure("Loaded weight", f"{printed(mecha.statistics.loaded_lb)} lb", f"{path}loaded_lb")


def _budgets(mechas: Mapping[str, Mecha]) -> list[Budget]:
    """A mode that runs on energy banks has no limit to show, only an endurance."""
    return [
        Budget(of(name, "kW"), power.draw_kw, power.output_kw)
        for name, mode in named_modes(mechas)
        if (power := mode.power).draw_kw or power.output_kw
        if power.spare_kw >= 0 or not power.stored_kws
    ]


def _attacks(mechas: Mapping[str, Mecha]) -> list[Attack]:
    attacks = []
    for name, mecha in mechas.items():
        for weapon in mecha.description.weapons if isinstance(mecha, Machine) else ():
            attacks.append(
                Attack(
                    weapon.name,
                    wording.damage(weapon) or "special",
                    weapon.roll,
                    _TO_HIT,
                    weapon.count,
                    weapon.shots,
                    of(name, weapon.location),
                    wording.reach(weapon),
                    ", ".join(filter(None, [*wording.handling(weapon), wording.held(weapon.spec)])),
                    id=weapon.name,
                    location_id=of(name, weapon.location),
                    figures={
                        key: figure
                        for key in _WEAPON_FIGURES
                        if (figure := getattr(weapon, key)) is not None
                    },
                )
            )
        attacks += _blows(name, mecha.modes)
    return attacks


def _blows(machine: str, modes: Mapping[str, AnyMode]) -> Iterator[Attack]:
    """A thrust and a swing for each arm, once for all the modes in which it is as strong."""
    alike: dict[tuple[str, int], dict[str, Arm]] = {}
    for title, mode in modes.items():
        for name, arm in mode.arms.items():
            alike.setdefault((name, arm.st), {})[title] = arm
    for (name, st), by_mode in alike.items():
        when = f", as {' or '.join(by_mode)}" if len(by_mode) < len(modes) else ""
        arm = next(iter(by_mode.values()))
        for blow, roll in arm.blows.items():
            yield Attack(
                f"{blow.capitalize()} ({of(machine, name)})",
                notation(roll),
                roll if roll.number <= limits.DICE else None,
                _TO_HIT,
                arm.count,
                location=of(machine, name),
                range=f"reach {printed(arm.reach_yd)}",
                notes=f"ST {st:,}{when}",
                melee=True,
                id=blow,
                location_id=of(machine, name),
                figures={"st": st, "reach_yd": arm.reach_yd},
            )


def _tracks(model: Machine | Combiner) -> Iterator[Track]:
    for title, path, machine in machines_in(model):
        group = of(title, "hit points") if title else "Hit points"
        for name, location in machine.locations.items():
            armor = location.armor
            figures = {"dr": armor.dr, "pd": armor.pd, "size_modifier": location.size_modifier}
            for index in range(location.copies):
                called = f"{name} {index + 1}" if location.copies > 1 else name
                yield Track(
                    called,
                    location.hp,
                    group,
                    note=wording.protection(armor) if armor.type else "",
                    id=f"{path}locations.{name}.hp_each.{index}",
                    location_id=of(title, called),
                    figures={**figures},
                )


def _remarks(mechas: Mapping[str, Mecha]) -> list[str]:
    return [f"{of(name, remark)}." for name, mecha in mechas.items() for remark in _said(mecha)]


def _said(mecha: Mecha) -> Iterator[str]:
    looks = filter(None, (", ".join(wording.features(mecha)), wording.dimensions(mecha)))
    if not isinstance(mecha, Machine):
        yield f"Crew of {mecha.statistics.occupants:,}"
        yield "Its members cannot transform while combined, and each takes its own damage"
        yield from looks
        return
    if mecha.transformation_seconds is not None:
        yield f"Transforms in {mecha.transformation_seconds} seconds"
    for name, mode in mecha.modes.items():
        if clauses := wording.rearrangement(mode):
            yield f"As {name}: {'; '.join(clauses)}"
    if mecha.suit_system:
        yield f"The system is {'; '.join(wording.suit_notes(mecha.suit_system))}"
    yield from looks
    yield from (f"Superpower: {power.rstrip('.')}" for power in mecha.description.superpowers)
