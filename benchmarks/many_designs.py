"""Rosters and galleries beside `check` on the same MTF files, and what a large library costs.

    .venv/bin/python -m benchmarks.many_designs [--rounds N]

Each round runs every command once. A ratio is the median of the rounds' ratios of CPU time. Exits 1
if a figure misses its target.
"""

import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, product
from pathlib import Path
from statistics import median

import click

from benchmarks.command_line import PROGRAMS, timed
from mechwright import data
from mechwright.api.app import create_app
from mechwright.cli.library import service_settings
from mechwright.cli.workspace import Workspace
from mechwright.pipeline import Settings
from tests.support.server import running_server, workers_of

FILES = 1000
LIBRARY = 4000
SYLLABLES = "ar bel cor dun el fal gor hal ir jax kes lor man nor ost pra".split()  # noqa: SIM905
# A name, a fragment that many have, two typos, a miss, and everything.
QUERIES = ("belcordun", "or", "belcrodun", "kesmanlro mk2", "warhammer", "")


def write_files(folder: Path, count: int) -> None:
    """The MTF files of our tests, each copy under a name of its own."""
    folder.mkdir()
    paths = sorted((data.ROOT / "tests" / "lamtech" / "mtf").glob("*.mtf"))
    texts = [(path.stem, path.read_text(encoding="utf-8")) for path in paths]
    names = cycle(map("".join, product(SYLLABLES, repeat=3)))
    for number, name, (stem, text) in zip(range(count), names, cycle(texts), strict=False):
        renamed = re.sub(stem, f"{name.title()} Mk{number % 7}", text, flags=re.IGNORECASE)
        (folder / f"{number}.mtf").write_text(renamed, encoding="utf-8")


def command_seconds(folder: Path) -> dict[str, float]:
    seconds = {}
    for files, count in (("some", FILES), ("few", FILES // 10)):
        shutil.rmtree(folder / "site", ignore_errors=True)
        for command, *options in (["check"], ["roster"], ["gallery", "-o", "site"]):
            line = [str(PROGRAMS / "mechwright"), command, files, *options]
            seconds[f"{command} {files}"] = timed(line, f" {count:,} designs", folder).cpu
    return seconds


def worker_megabytes(*arguments: str) -> float:
    """Resident memory, with the pages that it shares, after it has answered searches."""
    with running_server("--workers=1", *arguments) as service:
        for query in QUERIES:
            service.get("/v1/library", params={"q": query}).raise_for_status()
        [worker] = workers_of(service.process)
        status = Path(f"/proc/{worker}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1000


def search_in_evaluations(folder: Path) -> float:
    """The slowest query, against Karich, which is quick to evaluate. Both are whole requests."""
    client = create_app(service_settings(Workspace(Settings()), folder)).test_client()
    karich = data.example("lorica", "karich")
    assert client.get("/v1/library").get_json()["total"] > LIBRARY

    def seconds(request: Callable[..., object], **arguments: object) -> float:
        request(**arguments)
        start = time.process_time()
        for _ in range(50):
            request(**arguments)
        return time.process_time() - start

    slowest = max(seconds(client.get, path="/v1/library", query_string={"q": q}) for q in QUERIES)
    return slowest / seconds(client.post, path="/v1/evaluate", json=karich)


@click.command()
@click.option("--rounds", type=click.IntRange(1), default=3, show_default=True)
def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for files, count in (("few", FILES // 10), ("some", FILES), ("library", LIBRARY)):
            write_files(folder / files, count)
        timed([str(PROGRAMS / "mechwright"), "gallery", "few", "-o", "site"], "Wrote", folder)
        results = [command_seconds(folder) for _ in range(rounds)]
        added = worker_megabytes("--library", f"{folder}/library") - worker_megabytes()
        search = search_in_evaluations(folder / "library")

    def ratio(top: str, bottom: str) -> float:
        return median(each[top] / each[bottom] for each in results)

    figures = [
        ("A roster of 1,000 files, against `check`", ratio("roster some", "check some"), 1.3),
        ("A gallery of them, against `check`", ratio("gallery some", "check some"), 10),
        ("A roster of 1,000 files, against one of 100", ratio("roster some", "roster few"), 10),
        ("A gallery of 1,000 files, against one of 100", ratio("gallery some", "gallery few"), 10),
        ("What a library of 4,000 adds to a worker, in MB", added, 60),
        ("Its slowest search, in evaluations of Karich", search, 30),
    ]
    click.echo("| What | Measured | Target | Met |\n|---|---|---|---|")
    for label, value, most in figures:
        click.echo(f"| {label} | {value:.2f} | {most} | {'yes' if value <= most else 'NO'} |")
    sys.exit(any(value > most for _, value, most in figures))


if __name__ == "__main__":
    main()
