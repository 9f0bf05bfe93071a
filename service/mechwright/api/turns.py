"""Heavy requests take turns, so that they never hold all of a server's workers."""

import fcntl
import os
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import wraps
from threading import Lock
from typing import Any

from flask import Flask, Response

from mechwright.api import incoming
from mechwright.api.operations import OPERATIONS
from mechwright.core.problems import BUSY, Flaw, Problem

# Most heavy requests are over by then, so a turn that is younger is worth waiting for.
_SECONDS_TO_WAIT = 0.25
_BUSY = Flaw("busy", "The service is busy with other heavy requests. Send this one again.")


class Turns:
    """Made before the workers fork. Each turn is a file's lock, which dies with its holder."""

    def __init__(self, count: int) -> None:
        self._files = [tempfile.TemporaryFile() for _ in range(count)]  # noqa: SIM115
        # A file's lock belongs to a whole process, so it keeps no thread from another.
        self._this_worker = Lock()

    def take(self) -> ExitStack:
        """A turn, which ends when it is closed. Raises Problem if none comes free at once."""
        arrived = time.time()
        while not (turn := self._free_turn()):
            newest = max(os.fstat(file.fileno()).st_mtime for file in self._files)
            if time.time() > min(arrived, newest) + _SECONDS_TO_WAIT:
                raise Problem(BUSY, _BUSY)
            time.sleep(0.002)
        return turn

    def _free_turn(self) -> ExitStack | None:
        if not self._this_worker.acquire(blocking=False):
            return None
        with ExitStack() as turn:
            turn.callback(self._this_worker.release)
            for file in self._files:
                with suppress(BlockingIOError, PermissionError):
                    fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    turn.callback(fcntl.lockf, file, fcntl.LOCK_UN)
                    os.utime(file.fileno())
                    return turn.pop_all()
        return None


def take_turns(app: Flask, turns: Turns) -> None:
    """Makes each heavy route of `app` wait for one of `turns`."""
    for endpoint, view in app.view_functions.items():
        if view in OPERATIONS and (operation := OPERATIONS[view]).heavy:
            app.view_functions[endpoint] = operation(_in_turn(view, turns))


def _in_turn(view: Callable[..., Any], turns: Turns) -> Callable[..., Response]:
    @wraps(view)
    def answer(**arguments: Any) -> Response:
        # A client that stalls in mid-request must not hold a turn.
        incoming.receive_whole()
        with turns.take() as turn:
            response: Response = view(**arguments)
            if response.is_streamed:
                held = turn.pop_all()
                response.response = _holding(held, response.iter_encoded())
                response.call_on_close(held.close)
            return response

    return answer


def _holding(turn: ExitStack, chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The turn ends before the answer does, so the same client's next request finds it free."""
    with turn:
        yield from chunks
