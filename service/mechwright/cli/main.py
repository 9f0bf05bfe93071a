"""The `mechwright` command."""

import click

from mechwright import __version__
from mechwright.cli.serve import serve


@click.group()
@click.version_option(__version__)
def main() -> None:
    """Stats, findings and statblocks for Lorica, GURPS Mecha and LAMtech designs."""


main.add_command(serve)
