"""`mechwright serve`."""

import click

from mechwright.catalogs import Catalogs
from mechwright.cli.options import catalogs_option


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--workers", type=click.IntRange(1), default=2, show_default=True)
@catalogs_option
def serve(host: str, port: int, workers: int, catalogs: Catalogs) -> None:
    """Run the service under gunicorn."""
    # Imported here: gunicorn does not run on Windows, and no other command needs it or Flask.
    from mechwright.api import app, server

    server.serve(app.create_app(catalogs), host, port, workers)
