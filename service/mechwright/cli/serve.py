"""`mechwright serve`."""

import socket
import sys
from pathlib import Path

import click

from mechwright.cli.library import service_settings
from mechwright.cli.options import with_workspace
from mechwright.cli.printing import CannotRun
from mechwright.cli.workspace import Workspace


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option(
    "--workers",
    type=click.IntRange(1),
    default=2,
    show_default=True,
    envvar="MECHWRIGHT_WORKERS",
    show_envvar=True,
    help="How many processes.",
)
@click.option(
    "--behind-proxy", is_flag=True, help="Use faster workers, which need a proxy that buffers."
)
@click.option("--access-log/--no-access-log", default=True, help="Log a line for each request.")
@click.option(
    "--library",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="MECHWRIGHT_LIBRARY",
    show_envvar=True,
    metavar="DIR",
    help="A folder of designs that can be searched, and named by id. It is read at the start.",
)
@with_workspace
def serve(
    host: str,
    port: int,
    workers: int,
    behind_proxy: bool,
    access_log: bool,
    library: Path | None,
    workspace: Workspace,
) -> None:
    """Run the service under gunicorn."""
    if sys.platform == "win32":
        raise click.UsageError("gunicorn does not run on Windows. Serve from WSL or Docker.")
    # Imported here, since no other command needs Flask or gunicorn.
    from mechwright.api import app, server
    from mechwright.api.discord.settings import SettingError

    try:
        application = app.create_app(service_settings(workspace, library))
    except SettingError as error:
        raise click.UsageError(str(error)) from None
    try:
        # gunicorn would try for five seconds, and then exit as `check` does for a bad design.
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise CannotRun(f"{error.strerror}. Choose another --port or --host.") from None
    server.serve(application, host, port, workers, behind_proxy=behind_proxy, access_log=access_log)
