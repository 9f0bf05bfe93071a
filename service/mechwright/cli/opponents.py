"""`mechwright opponents`."""

from pathlib import Path
from typing import Any

import click

from mechwright.cli.design import ban_option, refusal_of, require_option
from mechwright.cli.library import service_settings
from mechwright.cli.options import with_workspace
from mechwright.cli.printing import inert, print_json, print_text, text_or_json_option
from mechwright.cli.units import design_named, rulings_option
from mechwright.cli.workspace import Workspace
from mechwright.core.numbers import percent
from mechwright.core.problems import Problem
from mechwright.designing import opponents as search


@click.command()
@click.argument("party", nargs=-1, required=True, metavar="DESIGN...")
@click.option("--enemies", type=int, help="How many. Else 1.")
@click.option("--chance", metavar="N", help="The party's wanted chance to win. Else 0.5.")
@click.option("--seed", type=int, help="The same seed gives the same enemies. Else 0.")
@click.option("--trials", type=int, help="The fights of each duel. Else 300.")
@click.option(
    "--library",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Draw them from this folder and the examples. Else they are designed.",
)
@require_option
@ban_option
@rulings_option
@text_or_json_option
@with_workspace
def opponents(
    party: tuple[str, ...],
    library: Path | None,
    ban: tuple[str, ...],
    rulings: dict[str, Any],
    as_json: bool,
    workspace: Workspace,
    **wish: Any,
) -> None:
    """Find enemies that give a party a wanted chance to win. `--format json` has their designs.

    Each of the party is a design's file, a library id such as lorica/karich, or a share code.
    """
    settings = service_settings(workspace, library)
    body = wish | {"party": [design_named(name, settings) for name in party], "ban": list(ban)}
    body |= {"settings": rulings, "source": "library" if library else "designer"}
    try:
        answer = search.opponents(body, settings)
    except Problem as problem:
        raise refusal_of(problem) from None
    if as_json:
        print_json(answer)
        return
    lines = [each["statblock"] for each in answer["enemies"]]
    near = "" if answer["on_target"] else " No force that was tried came nearer."
    lines.append(f"The party wins {percent(answer['chance'])} of the time.{near}")
    print_text("".join(f"{inert(line)}\n" for line in lines))
