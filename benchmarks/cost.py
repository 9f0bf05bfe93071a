"""Measures the dearest requests, and how small ones fare beside them.

All load goes to servers that this starts on loopback, for a fixed time or count.
"""

import time
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import NamedTuple

import click

from benchmarks.serving import cpu_seconds, megabytes, service
from tests.support.cases import karich
from tests.support.deployment import deployed
from tests.support.hostile import HEAVY, HOSTILE, Attempt, on_every_route
from tests.support.hostile_designs import DEAREST
from tests.support.server import Service, running_server

CROWDS = ("1,000 combiners, explained", "a duel of 16 Barbicans", "a design for the most firepower")
CROWD_SIZE = 8
CROWD_SECONDS = 5
MIB = 2**20


class Cost(NamedTuple):
    seconds: float
    size: int
    status: int
    name: str

    def __str__(self) -> str:
        return f"{self.name}: {self.status}, {self.seconds:.2f} s of CPU, {self.size / MIB:.1f} MiB"


def cost_of(server: Service, name: str, attempt: Attempt) -> Cost:
    before = cpu_seconds(server)
    answer = attempt.send(server, stream=True, timeout=300)
    size = sum(map(len, answer.iter_content(MIB)))
    return Cost(cpu_seconds(server) - before, size, answer.status_code, name)


def show_dearest(attempts: Iterable[tuple[str, Attempt]], shown: int, target: str) -> None:
    with service() as ours:
        costs = sorted((cost_of(ours, *each) for each in attempts), reverse=True)
        click.echo(f"The dearest of {len(costs)} requests ({target}):")
        for cost in costs[:shown]:
            click.echo(f"  {cost}")
        click.echo(f"  The largest answer: {max(costs, key=lambda cost: cost.size)}")
        click.echo(f"  A worker's peak: {megabytes(ours, 'VmHWM'):.0f} MB")


def single() -> None:
    attempts = [(name, make()) for name, make in HOSTILE.items()]
    attempts += [
        (f"{name}, to {route}", attempt)
        for name, make in DEAREST.items()
        for route, attempt in on_every_route(make()).items()
    ]
    light = [(name, attempt) for name, attempt in attempts if not attempt.is_heavy]
    show_dearest(light, 8, "target: about 1 s, 8 MiB and 200 MB")


def heavy() -> None:
    attempts = [(name, make()) for name, make in (HOSTILE | HEAVY).items()]
    heavy = [(name, attempt) for name, attempt in attempts if attempt.is_heavy]
    show_dearest(heavy, len(HEAVY), "each is bounded by a count of work")


def crowded(front: Service, attempt: Attempt) -> str:
    """Clients send `attempt` over and over, and wait when they are told to."""
    stop, statuses = Event(), Counter[int]()

    def client() -> None:
        while not stop.is_set():
            with attempt.send(Service(front.url), stream=True, timeout=300) as answer:
                statuses[answer.status_code] += 1
                any(stop.is_set() for _ in answer.iter_content(MIB))
                stop.wait(int(answer.headers.get("Retry-After", 0)))

    health, evaluation = [], []
    with ThreadPoolExecutor(CROWD_SIZE) as pool:
        clients = [pool.submit(client) for _ in range(CROWD_SIZE)]
        end = time.monotonic() + CROWD_SECONDS
        try:
            while not stop.wait(0.05) and time.monotonic() < end:
                health.append(front.get("/healthz"))
                evaluation.append(front.post("/v1/evaluate", karich()))
        finally:
            stop.set()
    for each in clients:
        each.result()
    for answer in health + evaluation:
        answer.raise_for_status()
    slowest = [max(it.elapsed.total_seconds() for it in each) for each in (health, evaluation)]
    return "/healthz {:.2f} s and Karich {:.2f} s at worst; heavy answers: {}".format(
        *slowest, dict(sorted(statuses.items()))
    )


def crowds() -> None:
    click.echo(f"During {CROWD_SIZE} heavy requests (target: 1 s, by the clock):")
    with running_server() as plain, deployed() as (proxy, _):
        for name in CROWDS:
            for how, front in (("plain", plain), ("behind nginx", proxy)):
                click.echo(f"  {name}, {how}: {crowded(front, HEAVY[name]())}")


PARTS = {part.__name__: part for part in (single, heavy, crowds)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    for name in parts or PARTS:
        PARTS[name]()


if __name__ == "__main__":
    main()
