"""`mechwright duel`."""

from collections.abc import Iterator
from typing import Any

import click

from mechwright import playing
from mechwright.cli.options import with_settings
from mechwright.cli.printing import counted, inert, print_json, print_text, text_or_json_option
from mechwright.cli.units import answer_of, design_named, rulings_option
from mechwright.core.names import listed
from mechwright.core.numbers import decimal_text, percent
from mechwright.pipeline import Settings

_VERSUS = "vs"


@click.command()
@click.argument("designs", nargs=-1, required=True, metavar="DESIGN... [vs DESIGN...]")
@click.option("--trials", type=int, help="How many fights, unless it is exact. Else 1,000.")
@click.option("--seed", type=int, help="Supplies their dice. Else 0.")
@rulings_option
@text_or_json_option
@with_settings
def duel(
    designs: tuple[str, ...],
    trials: int | None,
    seed: int | None,
    rulings: dict[str, Any],
    as_json: bool,
    settings: Settings,
) -> None:
    """Show who would win a fight: between two designs, or two forces with "vs" between them.

    Each is a design's file, a library id such as lorica/karich, or a share code.
    """
    if designs.count(_VERSUS) == 1:
        split = designs.index(_VERSUS)
        names = designs[:split], designs[split + 1 :]
    elif len(designs) == 2:
        names = designs[:1], designs[1:]
    else:
        raise click.UsageError(f'Give two designs, or two forces with "{_VERSUS}" between them.')
    sides = [[{"design": design_named(name, settings)} for name in side] for side in names]
    body = {"sides": sides, "trials": trials, "seed": seed, "settings": rulings}
    answer = answer_of(playing.duel, body, settings)
    if as_json:
        print_json(answer)
    else:
        print_text("".join(f"{inert(line)}\n" for line in _lines(answer)))


def _lines(answer: playing.Answer) -> Iterator[str]:
    for side, chance in zip(answer["sides"], answer["wins"], strict=True):
        names = [each["name"] + ("" if each["valid"] else " (not legal)") for each in side]
        yield f"{percent(chance):>5}  {listed(names, 'and')}"
    yield f"{percent(answer['draw']):>5}  a draw"
    tried = f"From {counted(answer['trials'], 'trial')}, to within {percent(answer['margin'])}."
    length = f"A fight lasts {decimal_text(answer['mean_rounds'], 1)} rounds on average."
    yield f"{'These odds are exact.' if answer['exact'] else tried} {length}"
    endings = (f"{name.replace('_', ' ')} {percent(n)}" for name, n in answer["endings"].items())
    yield f"What ends it: {', '.join(endings)}."
    yield answer["doctrine"]
    yield from answer["notes"]
