"""Runs the application under gunicorn."""

import gc
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication

from mechwright.api.logs import ACCESS_FORMAT
from mechwright.api.turns import Turns, take_turns
from mechwright.api.workers import DirectWorker, ProxiedWorker

# For each worker. A connection may hold two open files, and a process is often allowed 1,024.
_CONNECTIONS = 480
# The other connections are kept alive between requests, for which they need no thread.
_THREADS = 400
# A request is bounded by its work, so this is only for a worker that hangs.
_WORKER_SECONDS = 300


class _Server(BaseApplication):
    def __init__(self, app: Flask, options: dict[str, Any]) -> None:
        self._app = app
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return self._app


def serve(
    app: Flask, host: str, port: int, workers: int, *, behind_proxy: bool, access_log: bool
) -> None:
    take_turns(app, Turns(max(1, workers - 1)))
    # A lone worker needs threads, to answer others while it has a heavy request.
    threaded = not behind_proxy or workers == 1
    options = {
        "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        "workers": workers,
        "worker_class": DirectWorker if threaded else ProxiedWorker,
        "threads": _THREADS if threaded else 1,
        "worker_connections": _CONNECTIONS,
        "timeout": _WORKER_SECONDS,
        # gunicorn's most. A share code travels in the path.
        "limit_request_line": 8190,
        "accesslog": "-" if access_log else None,
        "access_log_format": ACCESS_FORMAT,
        # It would go round the worker's socket.
        "sendfile": False,
        # It would be opened under $HOME, which a read-only container lacks.
        "control_socket_disable": True,
    }
    # What is loaded by now is shared by the workers, and no collection need look at it again.
    gc.freeze()
    # A request makes a few thousand objects, and nearly all are freed without the collector.
    gc.set_threshold(5000)
    _Server(app, options).run()
