"""gunicorn workers whose own errors are problems, and whose logs hold no design."""

import contextlib
import socket
import struct
import sys
from logging import LogRecord
from typing import Any

from gunicorn import util
from gunicorn.http import errors
from gunicorn.workers.base import Worker
from gunicorn.workers.gthread import ThreadWorker
from gunicorn.workers.sync import SyncWorker

from mechwright.api.logs import failure
from mechwright.api.responses import COMMON_HEADERS, OUR_FAULT, PROBLEM_TYPE
from mechwright.api.slow_clients import few_at_once
from mechwright.core.output import json_bytes
from mechwright.core.problems import UNREADABLE, Flaw, Problem

_STALL_SECONDS = 15


def _problem_for(error: BaseException) -> Problem:
    if isinstance(error, errors.LimitRequestLine):
        return Problem(414, Flaw("too-large", "The address is too long."))
    if isinstance(error, errors.LimitRequestHeaders):
        return Problem(431, Flaw("too-large", "The request's headers are too large."))
    if isinstance(error, errors.ParseException):
        return Problem(UNREADABLE, Flaw("bad-request", "This is not a well-formed HTTP request."))
    return Problem(500, OUR_FAULT)


class _ProblemWorker(Worker):
    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        # gunicorn's own would answer in HTML, and log the request line with any share code in it.
        problem = _problem_for(exc).to_json()
        cause = failure(exc) if problem["status"] == 500 else type(exc).__name__
        self.log.warning("%s %s", problem["status"], cause)
        body = json_bytes(problem)
        headers = {"Content-Type": PROBLEM_TYPE, "Content-Length": len(body), **COMMON_HEADERS}
        lines = [f"HTTP/1.1 {problem['status']} {problem['title']}", "Connection: close"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        with contextlib.suppress(OSError):
            client.sendall("\r\n".join([*lines, "", ""]).encode() + body)


class DirectWorker(_ProblemWorker, ThreadWorker):
    """For clients that connect directly, and may idle or stall. Each has a thread to wait in."""

    def load_wsgi(self) -> None:
        super().load_wsgi()
        self.wsgi: Any = few_at_once(self.wsgi)
        # A small request needs the interpreter's lock many times, and waits this long for each.
        sys.setswitchinterval(0.001)
        # Connections inherit these. gunicorn would undo a `settimeout`.
        for listener in self.sockets:
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                listener.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", _STALL_SECONDS, 0))
        self.log.error_log.addFilter(_is_no_stall)

    def handle(self, conn: Any) -> Any:
        kept = super().handle(conn)
        if not kept or not (self.alive or conn.initialized):
            # This waits for the client to close too. gunicorn would do it in its main thread.
            util.close_graceful(conn.sock)
        return kept

    def finish_request(self, conn: Any, fs: Any) -> None:
        if conn.sock.fileno() < 0:
            self.nr_conns -= 1
        else:
            super().finish_request(conn, fs)


def _is_no_stall(record: LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], BlockingIOError))


class ProxiedWorker(_ProblemWorker, SyncWorker):
    """For use behind a proxy that buffers slow clients."""

    def handle_request(self, listener: Any, req: Any, client: Any, addr: Any) -> Any:
        joined: Any = _HeadersWithBody(client)
        try:
            return super().handle_request(listener, req, joined, addr)
        finally:
            joined.flush()


class _HeadersWithBody:
    """A socket that holds the first write back for the second.

    gunicorn writes the headers and then the body. A worker killed between the two would lose
    the request, since a proxy cannot try another replica once it has the headers.
    """

    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self._held: bytes | None = None

    def sendall(self, data: bytes) -> None:
        if self._held is None:
            self._held = data
        else:
            held, self._held = self._held, b""
            self._client.sendall(held + data)

    def flush(self) -> None:
        if self._held:
            self.sendall(b"")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)
