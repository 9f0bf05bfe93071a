"""A Lorica mech as a neutral sheet."""

from mechwright.core.dice import Dice
from mechwright.core.numbers import show
from mechwright.core.sheet import Attack, Budget, Figure, Sheet, Table, Track
from mechwright.systems.lorica.entries import MissileLauncher
from mechwright.systems.lorica.statblock import armor_class, damage, save
from mechwright.systems.lorica.stats import Mech

_STAGES = {"three_quarters": "Three quarters", "half": "Half", "quarter": "A quarter"}


def sheet(mech: Mech) -> Sheet:
    stats = mech.stats
    return Sheet(
        subtitle=f"{stats['size_class'].capitalize()} mech",
        figures=[
            Figure("SP", show(stats["structural_points"]), "structural_points"),
            Figure("AC", armor_class(mech), "armor_class.ascending"),
            Figure("Move", show(stats["move"]), "move"),
            Figure("Save", save(mech)),
            Figure("Missile defense", show(stats["missile_defense"]), "missile_defense"),
            Figure("Tons", show(stats["tons"]), "tons"),
            Figure("Excess energy", show(stats["excess_energy"]), "excess_energy"),
            Figure("Cost", f"{show(stats['cost'])} Kr", "cost"),
        ],
        budgets=[Budget("Power", mech.power_used, stats["engine_rating"])],
        attacks=_attacks(mech),
        tracks=[_structure(mech)],
        tables=[_intervals(mech), _parts(mech)],
    )


def _attacks(mech: Mech) -> list[Attack]:
    bonus = mech.design.pilot.attack_bonus if mech.design.pilot else 0
    return [
        Attack(
            weapon.name,
            damage(weapon.damage),
            weapon.damage,
            to_hit=Dice(1, 20, modifier=bonus),
            count=count,
            shots=weapon.shots,
            range=(weapon.range or "") if isinstance(weapon, MissileLauncher) else "",
        )
        for weapon, count in mech.weapons
    ]


def _structure(mech: Mech) -> Track:
    intervals, thresholds = mech.stats["action_interval"], mech.stats["damage_thresholds"]
    marks = {thresholds[stage]: f"acts every {intervals[stage]} segments" for stage in _STAGES}
    note = f"acts every {intervals['undamaged']} segments"
    return Track("Structural points", mech.stats["structural_points"], "Structure", marks, note)


def _intervals(mech: Mech) -> Table:
    intervals, thresholds = mech.stats["action_interval"], mech.stats["damage_thresholds"]
    rows = [["Undamaged", show(mech.stats["structural_points"]), show(intervals["undamaged"])]]
    rows += [
        [name, f"{show(thresholds[stage])} or fewer", show(intervals[stage])]
        for stage, name in _STAGES.items()
    ]
    columns = ["Structure", "SP left", "Segments"]
    return Table("Action interval", columns, rows, note="A segment is 6 seconds.")


def _parts(mech: Mech) -> Table:
    stats = mech.stats
    rows = [
        [line["name"], *(show(line[key]) for key in ("count", "tons", "power", "cost"))]
        for line in stats["parts"]
    ]
    rows.append(["Total", "", *(show(stats[key]) for key in ("tons", "power_used", "cost"))])
    return Table("Parts", ["Part", "Count", "Tons", "Power", "Cost (Kr)"], rows, detail=True)
