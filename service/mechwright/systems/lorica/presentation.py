"""A Lorica mech as a one-line statblock, in the author's layout, and as a neutral sheet."""

from mechwright.core.dice import Dice
from mechwright.core.names import one_line
from mechwright.core.numbers import Exact, show
from mechwright.core.results.sheet import Attack, Bar, Budget, Figure, Mode, Sheet, Table, Track
from mechwright.systems.lorica.catalog import MissileLauncher, Weapon
from mechwright.systems.lorica.mech import Mech

# In squares across. The author gives no sizes, so these are ours.
_TOKEN_SIZES = {"light": 2, "medium": 3, "heavy": 4}


def statblock(mech: Mech) -> str:
    attacks = ", ".join([_attack(each.weapon, each.count) for each in mech.attacks])
    clauses = [
        f"Name: {mech.design.name} SP {mech.structural_points}",
        f"AC {_armor_class(mech)}",
        f"Atk {attacks or 'None'}",
        f"Move {mech.move}",
        f"Save {_save(mech)}",
        f"Cost: {show(mech.cost)} Credits",
    ]
    if mech.missile_defense:
        clauses.append(f"Special: {mech.missile_defense} points Missile defense")
    return one_line("; ".join(clauses))


def _armor_class(mech: Mech) -> str:
    return f"{mech.armor_class.descending}[{mech.armor_class.ascending}]"


def _save(mech: Mech) -> str:
    return str(mech.pilot.save) if mech.pilot and mech.pilot.save else "Per Pilot"


def _damage(roll: Dice) -> str:
    return roll.formula.replace("*", " * ")


def _attack(weapon: Weapon, count: int) -> str:
    name = weapon.short_name or weapon.name
    details = _damage(weapon.damage)
    if weapon.shots:
        details += f", {weapon.shots} shot{'s' if weapon.shots > 1 else ''}"
        details += " each" if count > 1 else ""
    if count > 1:
        name = f"{count} {name}{'' if name.endswith('s') else 's'}"
    return f"{name} ({details})"


def sheet(mech: Mech) -> Sheet:
    return Sheet(
        subtitle=f"{mech.size_class.capitalize()} mech",
        figures=[
            Figure("SP", show(mech.structural_points), "structural_points"),
            Figure("AC", _armor_class(mech), "armor_class.ascending", group="armor_class"),
            Figure("Move", show(mech.move), "move"),
            Figure("Save", _save(mech)),
            Figure("Missile defense", show(mech.missile_defense), "missile_defense"),
            Figure("Tons", show(mech.tons), "tons"),
            Figure("Excess energy", show(mech.excess_energy), "excess_energy"),
            Figure("Cost", f"{show(mech.cost)} Kr", "cost"),
        ],
        budgets=[Budget("Power", mech.power_used, mech.engine_rating)],
        attacks=[_sheet_attack(mech, each.weapon, each.count) for each in mech.attacks],
        tracks=[_structure(mech)],
        tables=[_intervals(mech), _parts(mech)],
        modes=[_mode(mech)],
        bars=[Bar("SP", mech.structural_points, ["structural_points"])],
        token_size=_TOKEN_SIZES[mech.size_class],
    )


def _attack_bonus(mech: Mech) -> int:
    return mech.pilot.attack_bonus if mech.pilot else 0


def _mode(mech: Mech) -> Mode:
    figures: dict[str, Exact] = {
        "ascending_ac": mech.armor_class.ascending,
        "descending_ac": mech.armor_class.descending,
        "move": mech.move,
        "missile_defense": mech.missile_defense,
        "action_interval": mech.action_interval.undamaged,
        "attack_bonus": _attack_bonus(mech),
    }
    if mech.pilot and mech.pilot.save:
        figures["save"] = mech.pilot.save
    return Mode("mech", "Mech", figures)


def _sheet_attack(mech: Mech, weapon: Weapon, count: int) -> Attack:
    return Attack(
        weapon.name,
        _damage(weapon.damage),
        weapon.damage,
        attack_roll=Dice(1, 20, modifier=_attack_bonus(mech)),
        id=weapon.id,
        count=count,
        shots=weapon.shots,
        range=(weapon.range or "") if isinstance(weapon, MissileLauncher) else "",
    )


def _stages(mech: Mech) -> list[tuple[str, int, int]]:
    """Each stage of damage: its name, the points at which it starts, and its interval."""
    intervals, thresholds = mech.action_interval, mech.damage_thresholds
    return [
        ("Three quarters", thresholds.three_quarters, intervals.three_quarters),
        ("Half", thresholds.half, intervals.half),
        ("A quarter", thresholds.quarter, intervals.quarter),
    ]


def _structure(mech: Mech) -> Track:
    marks = {points: f"acts every {interval} segments" for _, points, interval in _stages(mech)}
    note = f"acts every {mech.action_interval.undamaged} segments"
    points = mech.structural_points
    return Track("Structural points", points, "Structure", marks, note, id="structural_points")


def _intervals(mech: Mech) -> Table:
    rows = [["Undamaged", show(mech.structural_points), show(mech.action_interval.undamaged)]]
    rows += [[name, f"{show(left)} or fewer", show(wait)] for name, left, wait in _stages(mech)]
    columns = ["Structure", "SP left", "Segments"]
    return Table("Action interval", columns, rows, note="A segment is 6 seconds.")


def _parts(mech: Mech) -> Table:
    rows = [
        [line.name, *map(show, (line.count, line.tons, line.power, line.cost))]
        for line in mech.parts
    ]
    rows.append(["Total", "", *map(show, (mech.tons, mech.power_used, mech.cost))])
    return Table("Parts", ["Part", "Count", "Tons", "Power", "Cost (Kr)"], rows, detail=True)
