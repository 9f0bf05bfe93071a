"""Claims as people type them, on a command line or in a chat."""

import re
from collections.abc import Iterable
from typing import Any

from mechwright.core.names import quoted
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem

_CLAIM = re.compile(r"\s*([\w.]+)\s*(<=|>=|=)\s*(\S.*)")
_BOUNDS = {">=": "min", "<=": "max"}


def claims_in(texts: Iterable[str]) -> dict[str, Any]:
    """Such as move>=8, as `require` takes them."""
    claims: dict[str, Any] = {}
    for each in texts:
        if not (found := _CLAIM.fullmatch(each)):
            detail = f"A claim is STAT>=N, STAT<=N or STAT=VALUE, not {quoted(each)}."
            raise Problem(WRONG_SHAPE, Flaw("invalid-value", detail))
        path, sign, value = found.groups()
        earlier = claims[path] if isinstance(claims.get(path), dict) else {}
        claims[path] = earlier | {_BOUNDS[sign]: value} if sign in _BOUNDS else value
    return claims
