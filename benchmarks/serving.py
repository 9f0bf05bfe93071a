"""Measures the service: throughput beside an echo, batches and memory.

All load goes to servers that this starts on loopback, for a fixed time or count.
"""

import cProfile
import json
import pstats
import re
import subprocess
import sys
import tempfile
import time
from contextlib import AbstractContextManager
from pathlib import Path
from statistics import median

import click

from mechwright.core.output import json_bytes
from mechwright.documents import JSON
from mechwright.pipeline import Settings, evaluate_document
from tests.support.cases import examples
from tests.support.server import Service, free_port, running_server, serving, workers_of

DESIGNS = ("lorica/karich", "lamtech/barbican", "gurps-mecha/transformer")
# By design and query: the least share of the echo's throughput.
TARGETS = {
    ("lorica/karich", ""): 0.65,
    ("lamtech/barbican", ""): 0.35,
    ("lamtech/barbican", "?only=tons_used"): 0.45,
    ("gurps-mecha/transformer", ""): 0.25,
}
SINGLE_REQUESTS = 100_000


def service() -> AbstractContextManager[Service]:
    return running_server("--behind-proxy", "--no-access-log")


def wrk(server: Service, design: object, seconds: int, query: str = "") -> int:
    """How many times the server answered `design` in `seconds`."""
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write('wrk.method = "POST"\nwrk.headers["Content-Type"] = "application/json"\n')
        script.write(f"wrk.body = [==[{json.dumps(design)}]==]\n")
        script.flush()
        command = ["wrk", "-t1", "-c8", f"-d{seconds}s", "-s", script.name]
        output = subprocess.check_output([*command, f"{server.url}/v1/evaluate{query}"], text=True)
    counted = re.search(r"(\d+) requests in", output)
    if not counted or "Non-2xx" in output:
        raise click.ClickException(output)
    return int(counted[1])


def megabytes(server: Service, key: str) -> float:
    """The largest worker's resident memory: VmRSS now, or VmHWM at its peak."""
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in workers_of(server.process))
    return max(int(text.partition(key + ":")[2].split()[0]) for text in statuses) / 1024


def cpu_seconds(server: Service) -> float:
    """What its workers have used so far. Unlike the clock, it leaves out the host's other load."""
    counters = (Path(f"/proc/{pid}/schedstat").read_text() for pid in workers_of(server.process))
    return sum(int(each.split()[0]) for each in counters) / 1e9


def cpu_per_request(server: Service, design: object, query: str) -> float:
    before = cpu_seconds(server)
    answered = wrk(server, design, 1, query)
    return (cpu_seconds(server) - before) / answered


def throughput(rounds: int) -> None:
    port = free_port()
    command = [sys.executable, "-m", "benchmarks.echo", str(port)]
    with service() as ours, serving(command, f"http://127.0.0.1:{port}") as echo:
        for (name, query), target in TARGETS.items():
            design = examples()[name]
            # The first round warms both up.
            pairs = [
                (cpu_per_request(ours, design, query), cpu_per_request(echo, design, query))
                for _ in range(1 + rounds)
            ][1:]
            shares = [theirs / mine for mine, theirs in pairs]
            mine, theirs = (median(side) * 1e6 for side in zip(*pairs, strict=True))
            click.echo(
                f"{name}{query}: {median(shares):.2f} of the echo (target {target}; rounds "
                f"{min(shares):.2f} to {max(shares):.2f}; "
                f"{mine:,.0f} µs of CPU a request against {theirs:,.0f})"
            )


def batches(rounds: int) -> None:
    def seconds(server: Service, body: str) -> float:
        start = time.perf_counter()
        server.send(body, path="/v1/batch").raise_for_status()
        return time.perf_counter() - start

    with service() as ours:
        for name in DESIGNS:
            small, large = (json.dumps({"designs": [examples()[name]] * n}) for n in (100, 1000))
            ratios = [seconds(ours, large) / seconds(ours, small) for _ in range(rounds)]
            click.echo(f"{name}: a batch of 1,000 takes {median(ratios):.1f} times one of 100")
        click.echo(f"A worker's peak, over those batches: {megabytes(ours, 'VmHWM'):.0f} MB")


def memory(rounds: int) -> None:
    with service() as ours:
        for name in DESIGNS:
            wrk(ours, examples()[name], 1)
        before, sent = megabytes(ours, "VmRSS"), 0
        # Each worker is to see that many.
        while sent < SINGLE_REQUESTS * len(workers_of(ours.process)):
            sent += sum(wrk(ours, examples()[name], 2) for name in DESIGNS)
        after = megabytes(ours, "VmRSS")
    click.echo(f"A worker: {before:.1f} MB, and {after:.1f} MB after {sent:,} requests to two")


def profile(rounds: int) -> None:
    """Where the last of the designs spends its time, from its bytes to the report's."""
    name = DESIGNS[-1]
    raw, settings = json.dumps(examples()[name]).encode(), Settings()
    settings.catalogs.all()
    with cProfile.Profile() as profiler:
        for _ in range(100 * rounds):
            json_bytes(evaluate_document(JSON.read(raw, settings), settings).to_json())
    click.echo(f"{name}, profiled:")
    pstats.Stats(profiler).strip_dirs().sort_stats("cumulative").print_stats(30)


PARTS = {part.__name__: part for part in (throughput, batches, memory, profile)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", type=click.IntRange(1, 50), default=11, show_default=True)
def main(parts: tuple[str, ...], rounds: int) -> None:
    for name in parts or PARTS:
        PARTS[name](rounds)


if __name__ == "__main__":
    main()
