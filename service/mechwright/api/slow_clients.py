"""Lets hundreds of threads wait for their clients, while only a few work and use memory."""

from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from threading import Semaphore
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from mechwright.core import limits

_AT_WORK = 8
# Any more of a body that is still arriving waits in a file.
_MOST_IN_MEMORY = limits.DESIGN_BYTES + 1
_CHUNK = 64 * limits.KIB


def few_at_once(app: WSGIApplication) -> WSGIApplication:
    places = Semaphore(_AT_WORK)

    def limited(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        body = environ["wsgi.input"] = _Body(environ["wsgi.input"])
        with places:
            body.place = places
            try:
                return app(environ, start)
            finally:
                body.place = None

    return limited


class _Body:
    """A request's body, whose reader gives up its place at work until the bytes have come."""

    def __init__(self, stream: InputStream) -> None:
        self._stream = stream
        self.place: Semaphore | None = None

    def read(self, size: int) -> bytes:
        if self.place is None:
            return self._stream.read(size)
        self.place.release()
        try:
            return self._stream.read(size) if size <= _MOST_IN_MEMORY else self._spooled(size)
        finally:
            self.place.acquire()

    def _spooled(self, size: int) -> bytes:
        with SpooledTemporaryFile(_MOST_IN_MEMORY) as spool:
            while chunk := self._stream.read(min(_CHUNK, size - spool.tell())):
                spool.write(chunk)
            spool.seek(0)
            return spool.read()
