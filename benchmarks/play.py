"""The cost of play, in evaluations of the Barbican.

    .venv/bin/python benchmarks/play.py [--rounds N] ATLAS.mtf WARHAMMER.mtf

The two files are MegaMek's Atlas AS7-D and Warhammer WHM-6R, which are not in the project. By
default they are looked for in the folder `shared` beside the checkout. Each request is timed from
the bytes of its body to those of its answer, in CPU time, between two batches of evaluations. A
ratio is the median of the rounds'. Exits 1 if one misses its target.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import click

from mechwright import data, playing
from mechwright.core.evaluation.document import Document
from mechwright.core.output import json_bytes
from mechwright.pipeline import Settings, evaluate_document
from mechwright.reading.json_text import parse_json

CORPUS = Path(__file__).parents[2] / "shared" / "data" / "mtf" / "introductory"
DUELISTS = (CORPUS / "Atlas AS7-D.mtf", CORPUS / "Warhammer WHM-6R.mtf")
SETTINGS = Settings()
BARBICAN = data.example("lamtech", "barbican")


def evaluate(body: Any, settings: Settings) -> Any:
    return evaluate_document(Document(body), settings).to_json()


def seconds(step: Callable[[Any, Settings], Any], bodies: list[Any]) -> float:
    """For one of them."""
    raws = [json_bytes(body) for body in bodies]
    start = process_time()
    for raw in raws:
        json_bytes(step(parse_json(raw), SETTINGS))
    return (process_time() - start) / len(raws)


def compared(requests: list[tuple[str, Any, list[Any], int]], rounds: int) -> bool:
    """Prints each one's cost in evaluations. False if one misses its target."""
    missed = False
    for name, step, bodies, target in requests:
        seconds(step, bodies[:1])
        ratios = []
        for _ in range(rounds):
            before = seconds(evaluate, [BARBICAN] * 100)
            taken = seconds(step, bodies)
            ratios.append(2 * taken / (before + seconds(evaluate, [BARBICAN] * 100)))
        missed |= median(ratios) > target
        click.echo(
            f"{name:38}{median(ratios):9,.1f}   target {target:,}   ({taken * 1000:,.1f} ms)"
        )
    return not missed


@click.command()
@click.option("--rounds", default=5, show_default=True)
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(rounds: int, files: tuple[Path, ...]) -> None:
    barbican = {"design": BARBICAN}
    volley = {"attacker": barbican, "target": barbican, "range": 3}
    pair = [{"design": data.example("lorica", name)} for name in ("karich", "hastatus")]
    requests = [
        (
            "An attack of a full volley",
            playing.attack,
            [volley | {"seed": n} for n in range(100)],
            4,
        ),
        ("The exact Karich–Hastatus duel", playing.duel, [{"sides": pair}], 1000),
    ]
    if files or CORPUS.is_dir():
        sides = [{"design": {"mtf": path.read_text("utf-8")}} for path in files or DUELISTS]
        requests.append(
            ("1,000 trials of Atlas and Warhammer", playing.duel, [{"sides": sides}], 4000)
        )
    sys.exit(not compared(requests, rounds))


if __name__ == "__main__":
    main()
