"""`mechwright check` beside check-jsonschema, which checks only the shape of the same files.

    .venv/bin/python benchmarks/command_line.py [--rounds N]

Each round runs every command once, so that a busy moment falls on all of them alike. A ratio is the
median of the rounds' ratios. Exits 1 if a ratio of CPU time misses its target.
"""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click

from mechwright.catalogs import Catalogs
from mechwright.systems.lorica.catalog import ARMAMENT_KINDS

PROGRAMS = Path(sys.executable).parent
FILES = 1000
# What is compared, with what, and the most that the ratio may be.
TARGETS = (
    ("One file, against check-jsonschema", "ours, 1", "theirs, 1", 1.0),
    ("1,000 files, against check-jsonschema", "ours, 1,000", "theirs, 1,000", 1.5),
    ("10,000 files, against 1,000", "ours, 10,000", "ours, 1,000", 10.0),
)


class Seconds(NamedTuple):
    cpu: float
    wall: float


def write_designs(folder: Path, count: int) -> list[str]:
    """Different designs of mostly house parts, so each has findings to place. Some are illegal."""
    catalog = Catalogs().versions_of("lorica").get("1.1.0")
    chance = random.Random(1)

    def any_of(*kinds: str) -> str:
        return chance.choice([entry.id for entry in catalog.parts if entry.kind in kinds])

    folder.mkdir()
    for number in range(count):
        design = {
            "system": "lorica",
            "catalog": catalog.version,
            "name": f"Mech {number}",
            "structural_points": chance.randint(30, 120),
            "pilot_compartments": 1,
            "engine": any_of("engine"),
            "shield": any_of("shield"),
            "weapons": [
                {"id": any_of(*ARMAMENT_KINDS), "count": chance.randint(1, 2)} for _ in range(4)
            ],
        }
        (folder / f"{number}.json").write_text(json.dumps(design, indent=2))
    return [f"{folder.name}/{number}.json" for number in range(count)]


def timed(command: list[str], proof: str, folder: Path) -> Seconds:
    """`proof` is what the output must hold, so that a command that gave up cannot win."""
    # Installed programs start from bytecode, so an editable install must be allowed to write it.
    env = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    result = subprocess.run(command, cwd=folder, env=env, capture_output=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    if proof.encode() not in result.stdout or b"unreadable" in result.stdout:
        raise click.ClickException(
            f"{command[0]} failed: {(result.stderr or result.stdout)[-500:]!r}"
        )
    return Seconds(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, wall)


@click.command()
@click.option("--rounds", type=click.IntRange(1), default=7, show_default=True)
def main(rounds: int) -> None:
    ours = [str(PROGRAMS / "mechwright"), "check"]
    theirs = [str(PROGRAMS / "check-jsonschema"), "--schemafile", "schema.json"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "schema.json").write_bytes(subprocess.check_output([ours[0], "schema", "lorica"]))
        files = write_designs(folder / "some", FILES)
        write_designs(folder / "many", 10 * FILES)
        commands = {
            "ours, 1": ([*ours, files[0]], "Checked 1 design"),
            "theirs, 1": ([*theirs, files[0]], "validation done"),
            "ours, 1,000": ([*ours, "some"], "Checked 1,000 designs"),
            "theirs, 1,000": ([*theirs, *files], "validation done"),
            "ours, 10,000": ([*ours, "many"], "Checked 10,000 designs"),
        }
        for key in ("ours, 1,000", "theirs, 1"):  # to warm the disk cache and write bytecode
            timed(*commands[key], folder)
        results = [
            {key: timed(*each, folder) for key, each in commands.items()} for _ in range(rounds)
        ]

    click.echo("| Command, files | CPU, s | Wall, s |\n|---|---|---|")
    for key in commands:
        cpu, wall = (median(each[key][clock] for each in results) for clock in (0, 1))
        label = key.replace("ours", "mechwright check").replace("theirs", "check-jsonschema")
        click.echo(f"| {label} | {cpu:.3f} | {wall:.3f} |")
    click.echo("\n| Ratio | CPU | Wall | Target | Met |\n|---|---|---|---|---|")
    missed = False
    for label, top, bottom, most in TARGETS:
        cpu, wall = (median(each[top][n] / each[bottom][n] for each in results) for n in (0, 1))
        click.echo(
            f"| {label} | {cpu:.2f} | {wall:.2f} | {most} | {'yes' if cpu <= most else 'NO'} |"
        )
        missed |= cpu > most
    sys.exit(missed)


if __name__ == "__main__":
    main()
