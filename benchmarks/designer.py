"""The cost of the designer, in evaluations of the Barbican. It exits 1 if one misses its target."""

import sys
from typing import Any

import click

from benchmarks.play import compared
from mechwright.designing.designs import design
from mechwright.pipeline import Settings

LANCER = {
    "start": {"system": "lorica"},
    "require": {"cost": {"max": 900_000}, "move": {"min": 8}, "structural_points": {"min": 60}},
    "maximize": "sustained_damage",
}
# Each leaves the mass open, which is the most work.
GUNNER = {"require": {"walk": {"min": 4}}, "maximize": "firepower.medium"}
INTRODUCTORY = GUNNER | {"start": {"system": "lamtech", "catalog": "1.0.0"}}
MIXED = GUNNER | {"start": {"system": "lamtech", "catalog": "1.2.0", "tech_base": "mixed"}}


def designed(body: Any, settings: Settings) -> Any:
    return design(body, settings).to_json()


@click.command()
@click.option("--rounds", default=5, show_default=True)
def main(rounds: int) -> None:
    requests = [
        ("A Lorica design", designed, [LANCER], 300),
        ("An introductory LAMtech design", designed, [INTRODUCTORY], 4000),
        ("One from all of catalog 1.2.0", designed, [MIXED], 15_000),
    ]
    sys.exit(not compared(requests, rounds))


if __name__ == "__main__":
    main()
