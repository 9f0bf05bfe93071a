"""`mechwright schema`."""

import click

from mechwright.cli.options import system_argument, with_settings
from mechwright.cli.printing import CannotRun, print_json
from mechwright.core.problems import Problem
from mechwright.core.schemas.json_schema import design_schema
from mechwright.pipeline import Settings
from mechwright.systems import system_by_id


@click.command()
@system_argument
@with_settings
def schema(system: str, settings: Settings) -> None:
    """Print the JSON Schema of SYSTEM's designs, for an editor. It offers the catalog's parts."""
    try:
        catalog = settings.catalog_for(system)
    except Problem as problem:
        raise CannotRun(str(problem)) from None
    print_json(design_schema(system_by_id(system), catalog))
