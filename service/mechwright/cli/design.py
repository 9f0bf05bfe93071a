"""`mechwright design`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from mechwright.cli.changes import main_lines
from mechwright.cli.options import with_workspace
from mechwright.cli.printing import CannotRun, inert, print_json, print_text, text_or_json_option
from mechwright.cli.units import design_named, is_file
from mechwright.cli.workspace import Workspace
from mechwright.core.problems import Problem
from mechwright.designing import designs
from mechwright.designing.typed import claims_in


def _claims(context: click.Context, option: click.Parameter, given: list[str]) -> dict[str, Any]:
    try:
        return claims_in(given)
    except Problem:
        raise click.BadParameter("Give it as STAT>=N, STAT<=N or STAT=VALUE, in quotes.") from None


require_option = click.option(
    "--require", multiple=True, callback=_claims, metavar="CLAIM", help="Such as 'move>=8'."
)
ban_option = click.option("--ban", multiple=True, metavar="PART", help="A part not to choose.")


@click.command()
@click.argument("file")
@require_option
@click.option("--maximize", metavar="STAT", help="The stat to have the most of.")
@click.option("--minimize", metavar="STAT", help="The stat to have the least of.")
@ban_option
@click.option("--may-change", multiple=True, metavar="WHAT", help="For a refit, such as engine.")
@text_or_json_option
@with_workspace
def design(
    file: str, require: dict[str, Any], as_json: bool, workspace: Workspace, **options: Any
) -> None:
    """Find the best legal design, and print it as JSON. It exits 1 if there is none.

    FILE is a request, as POST /v1/design takes, or the design to start from: a file, a library id
    or a share code. `-` is standard input.
    """
    body = _request_in(file, workspace)
    body |= {key: list(n) if type(n) is tuple else n for key, n in options.items() if n}
    if require and isinstance(given := body.get("require") or {}, dict):
        body["require"] = given | require
    try:
        made = designs.design(body, workspace.settings_for(file))
    except Problem as problem:
        raise refusal_of(problem) from None
    if not as_json:
        print_text("".join(f"{inert(line)}\n" for line in _lines(made)), err=True)
    print_json(made.to_json() if as_json else made.report.loaded.canonical())


def _request_in(file: str, workspace: Workspace) -> dict[str, Any]:
    """A request's `start` may name a file beside it."""
    if file != "-" and not is_file(file):
        return {"start": file}
    try:
        data = workspace.read(file).document().data
    except Problem as problem:
        raise CannotRun(f"{file}: {problem}") from None
    if not isinstance(data, dict) or "start" not in data:
        return {"start": data}
    if isinstance(start := data["start"], str) and is_file(
        beside := str(Path(file).parent / start)
    ):
        return data | {"start": design_named(beside, workspace.settings_for(beside))}
    return dict(data)


class _NothingFits(CannotRun):
    exit_code = 1


def refusal_of(problem: Problem) -> click.ClickException:
    """That nothing fits is a verdict, as an illegal design is. Anything else is a mistake."""
    errors = problem.to_json()["errors"]
    text = "\n".join(": ".join(filter(None, (e["pointer"], e["detail"]))) for e in errors)
    return (_NothingFits if errors[0]["code"] == "no-such-design" else CannotRun)(text)


def _lines(made: designs.Designed) -> Iterator[str]:
    yield made.report.statblock
    if comparison := made.comparison():
        yield from (f"  {line}" for line in main_lines(comparison))
    yield from made.caveats()
