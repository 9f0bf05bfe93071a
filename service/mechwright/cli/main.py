"""The `mechwright` command."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from mechwright import __version__
from mechwright.cli.printing import CannotRun
from mechwright.core.problems import Problem

# Each is a function of the same name, in the module of this package that its first word names.
_COMMANDS = (
    "catalog",
    "check",
    "compare",
    "convert",
    "design",
    "diff",
    "discord-commands",
    "duel",
    "explain",
    "gallery",
    "odds",
    "opponents",
    "parts",
    "render",
    "roster",
    "schema",
    "serve",
    "share",
    "upgrade",
)


class _Commands(click.Group):
    """Imports only the command that is asked for, so that it starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = import_module(f"{__package__}.{cmd_name.partition('-')[0]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # click ends quietly, as `| head` expects
            raise
        # A full disk, say, or an answer past the limit. Neither is a verdict on a design.
        except (OSError, Problem) as error:
            raise CannotRun(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """Stats, findings and statblocks for Lorica, GURPS Mecha and LAMtech designs."""
    # On Windows a pipe has a legacy code page, which cannot spell most designs' names.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
