"""What LAMtech's 600-part catalog costs a report, and the start of the command line.

    .venv/bin/python -m benchmarks.catalog_size [--rounds N]

Each ratio is of CPU time, and is the median of rounds that run both sides. Exits 1 on a miss.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import click

from benchmarks.command_line import PROGRAMS, timed
from mechwright.core.output import json_bytes
from mechwright.documents import JSON
from mechwright.pipeline import Settings, evaluate_document
from tests.support.cases import examples

BARBICAN = examples()["lamtech/barbican"]
REPORTS = 20


def reports(rounds: int) -> float:
    settings = Settings()

    def seconds(version: str) -> float:
        raw, start = json_bytes(BARBICAN | {"catalog": version}), time.process_time()
        for _ in range(REPORTS):
            json_bytes(evaluate_document(JSON.read(raw, settings), settings).to_json())
        return time.process_time() - start

    seconds("1.2.0")  # to load the catalogs
    return median(seconds("1.2.0") / seconds("1.1.0") for _ in range(10 * rounds))


def one_file(rounds: int) -> float:
    ours = [str(PROGRAMS / "mechwright"), "check", "barbican.json"]
    theirs = [str(PROGRAMS / "check-jsonschema"), "--schemafile", "schema.json", ours[-1]]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "schema.json").write_bytes(
            subprocess.check_output([ours[0], "schema", "lamtech"])
        )
        (folder / ours[-1]).write_text(json.dumps(BARBICAN | {"catalog": "1.2.0"}))
        ratios = [
            timed(ours, "Checked 1 design", folder).cpu
            / timed(theirs, "validation done", folder).cpu
            for _ in range(rounds + 1)
        ]
    # The first round writes bytecode.
    return median(ratios[1:])


@click.command()
@click.option("--rounds", type=click.IntRange(1), default=7, show_default=True)
def main(rounds: int) -> None:
    rows = [
        ("Barbican's report under 1.2.0, against 1.1.0", reports(rounds), 1.05),
        ("Checking it under 1.2.0, against check-jsonschema", one_file(rounds), 0.7),
    ]
    click.echo("| Ratio | CPU | Target |\n|---|---|---|")
    for label, ratio, most in rows:
        click.echo(f"| {label} | {ratio:.2f} | {most} |")
    sys.exit(any(ratio > most for _, ratio, most in rows))


if __name__ == "__main__":
    main()
