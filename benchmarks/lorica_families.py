"""The table in docs/lorica.md of how the families of weapons compare. It takes no timings."""

import click

from mechwright import playing
from mechwright.core.numbers import percent, show
from mechwright.designing.designs import design
from mechwright.pipeline import Settings

FAMILIES = {
    "Recoilless guns": "recoilless-gun",
    "Lasers": "laser",
    "Missiles": "missile-launcher",
    "Slug throwers": "slug-thrower",
}
FRAME = {"structural_points": 75, "move": {"min": 6}, "armor_class.ascending": 15}
BUDGET = {"cost": {"max": 1_500_000}}
SETTINGS = Settings()


def best_of(kind: str, most_weapons: int) -> dict[str, object]:
    entries = SETTINGS.catalog_for("lorica", "1.1.0").parts
    request = {
        "start": {"system": "lorica", "catalog": "1.1.0"},
        "require": FRAME | BUDGET | {"weapon_count": {"max": most_weapons}},
        "maximize": "sustained_damage",
        "ban": [each.id for each in entries if each.kind in {*FAMILIES.values()} - {kind}],
    }
    report = design(request, SETTINGS).report
    return {"design": report.loaded.canonical(), "stats": report.stats}


@click.command()
def main() -> None:
    mechs = {name: best_of(kind, 6) for name, kind in FAMILIES.items()}
    rows = mechs | {"Recoilless guns, with no limit": best_of("recoilless-gun", 500)}
    click.echo(f"| Family | Weapons | Sustained damage | {' | '.join(mechs)} |")
    click.echo("|---" * (3 + len(mechs)) + "|")
    for name, mech in rows.items():
        cells = [name, *(show(mech["stats"][key]) for key in ("weapon_count", "sustained_damage"))]
        for other in mechs.values():
            sides = [{"design": each["design"]} for each in (mech, other)]
            duel = playing.duel({"sides": sides, "exact": False, "trials": 4000}, SETTINGS)
            cells.append("" if other is mech else percent(duel["wins"][0]))
        click.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
