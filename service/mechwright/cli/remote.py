"""`check --server`: files are read here, and evaluated there in batches."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby, takewhile
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter, Retry

from mechwright.cli.printing import CannotRun
from mechwright.cli.results import Answer, amended, refused
from mechwright.cli.sources import Source
from mechwright.core import limits
from mechwright.core.evaluation.document import vet
from mechwright.core.names import one_line
from mechwright.core.output import json_bytes
from mechwright.core.problems import Problem
from mechwright.pipeline import ANY_SYSTEM, Settings
from mechwright.reading.json_text import parse_json, values_in

_SECONDS_TO_CONNECT = 10
_SECONDS_TO_ANSWER = 120
# Fewer than a batch may hold, so that large designs on a busy service are still answered in time.
_DESIGNS_AT_ONCE = 200
_ROUNDS_OF_RETRIES = 30
_WRAPPING = b'{"designs":[%s]}'
# Bytes, and so values too, that are kept free in a batch for its leagues.
_LEAGUE_ROOM = 2 * limits.CONFIG_BYTES
# A batch changes nothing on the service, so it is safe to send again when told to wait.
_RETRY = Retry(
    total=4,
    connect=0,
    read=1,
    other=0,
    status_forcelist=(429, 502, 503),
    allowed_methods=None,
    backoff_factor=0.5,
    raise_on_status=False,
)

Batch = list[tuple[Source, bytes | Problem]]


def answers_from(url: str, sources: Iterable[Source]) -> Iterator[tuple[Source, Answer]]:
    """Each source with its answer, in order."""
    with requests.Session() as session:
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=_RETRY))
        for settings, batch in _batches_by_league(sources):
            designs = [each for _, each in batch if isinstance(each, bytes)]
            results = _results(session, url, designs, settings)
            for source, each in batch:
                if isinstance(each, Problem):
                    yield source, refused(each)
                else:
                    # The service never saw what reading the file found.
                    yield source, amended(source, next(results), source.document().findings)


def _batches_by_league(sources: Iterable[Source]) -> Iterator[tuple[Settings, Batch]]:
    for _, alike in groupby(sources, lambda source: source.settings.leagues):
        yield from ((batch[0][0].settings, batch) for batch in _batches(alike))


def _batches(sources: Iterable[Source]) -> Iterator[Batch]:
    batch: Batch = []
    size = values = _LEAGUE_ROOM
    for source in sources:
        design = _as_sent(source)
        # Counted with a wrapping each, which covers the batch's own and the commas between them.
        sent = _WRAPPING % design if isinstance(design, bytes) else b""
        more = values_in(sent.decode())
        if (
            len(batch) == _DESIGNS_AT_ONCE
            or size + len(sent) > limits.BATCH_BYTES
            or values + more > limits.JSON_VALUES
        ):
            yield batch
            batch, size, values = [], _LEAGUE_ROOM, _LEAGUE_ROOM
        batch.append((source, design))
        size, values = size + len(sent), values + more
    yield batch


def _as_sent(source: Source) -> bytes | Problem:
    try:
        data = source.document().data
        # What this refuses, such as a repeated key, would not survive being written as JSON.
        vet(data)
    except Problem as problem:
        return problem
    return json_bytes(data)


def _results(
    session: requests.Session, url: str, designs: list[bytes], settings: Settings
) -> Iterator[Answer]:
    """Designs that the service left over are sent again. That is no verdict on them."""
    while designs:
        first, *rest = _post(session, url, designs, settings)
        done = [first, *takewhile(lambda each: each.get("problem", {}).get("status") != 503, rest)]
        yield from done
        designs = designs[len(done) :]


def _post(
    session: requests.Session, url: str, designs: list[bytes], settings: Settings
) -> list[Answer]:
    defaults = [
        version if system == ANY_SYSTEM else f"{system}={version}"
        for system, version in settings.default_versions.items()
    ]
    try:
        address = urlsplit(url)
    except ValueError:
        address = urlsplit("")
    if address.scheme not in ("http", "https") or not address.hostname:
        raise CannotRun("--server takes an address such as http://127.0.0.1:8000.")
    # Messages go into CI logs, so they leave out any password in the address.
    service = f"The service at {address.netloc.rpartition('@')[2]}"
    try:
        response = _once_free(
            partial(
                session.post,
                f"{url.rstrip('/')}/v1/batch",
                params={"catalog": defaults, "waivers": str(settings.waivers).lower()},
                data=_body(designs, settings),
                headers={"Content-Type": "application/json"},
                timeout=(_SECONDS_TO_CONNECT, _SECONDS_TO_ANSWER),
                allow_redirects=False,
            )
        )
    except (requests.RequestException, ValueError) as error:
        raise CannotRun(f"{service} could not be reached ({type(error).__name__}).") from None
    body = _object_in(response)
    if response.status_code != 200:
        cause = body.get("detail") or response.headers.get("Location") or response.reason
        raise CannotRun(f"{service} answered {response.status_code}: {one_line(str(cause))[:300]}")
    results = body.get("results")
    if not (
        isinstance(results, list) and len(results) == len(designs) and all(map(_fits, results))
    ):
        raise CannotRun(f"{service} does not answer as Mechwright does.")
    return results


def _body(designs: list[bytes], settings: Settings) -> bytes:
    body = _WRAPPING % b",".join(designs)
    leagues = [league.to_json() for league in settings.leagues]
    return b'%s,"league":%s}' % (body[:-1], json_bytes(leagues)) if leagues else body


def _once_free(send: Callable[[], requests.Response]) -> requests.Response:
    """Another's batch may keep the service busy for longer than the usual retries last."""
    for _ in range(_ROUNDS_OF_RETRIES):
        response = send()
        if response.status_code != 503 or "Retry-After" not in response.headers:
            break
    return response


def _object_in(response: requests.Response) -> dict[str, Any]:
    try:
        body = parse_json(response.content, most=None)
    except Problem:
        return {}
    return body if isinstance(body, dict) else {}


def _fits(result: Any) -> bool:
    match result:
        case {"problem": {"errors": [{"code": _}, *_]}}:
            return True
        case {"valid": bool(), "findings": list(), "system": _, "name": _, "catalog": _}:
            return True
    return False
