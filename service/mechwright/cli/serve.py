"""`mechwright serve`."""

import click

from mechwright.catalogs import configured_catalogs
from mechwright.core.shelf import CatalogError


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--workers", type=click.IntRange(1), default=2, show_default=True)
def serve(host: str, port: int, workers: int) -> None:
    """Run the service under gunicorn."""
    # Imported here: gunicorn does not run on Windows, and no other command needs it or Flask.
    from mechwright.api import app, server

    try:
        application = app.create_app(configured_catalogs())
    except CatalogError as error:
        raise click.UsageError(str(error)) from None
    server.serve(application, host, port, workers)
