"""`mechwright discord-commands`."""

import click

from mechwright.bot.interactions import COMMANDS
from mechwright.core.output import json_bytes


@click.command("discord-commands")
def discord_commands() -> None:
    """Print the Discord bot's slash commands, as the JSON that registers them."""
    click.echo(json_bytes([each.to_json() for each in COMMANDS.values()], indent=True), nl=False)
