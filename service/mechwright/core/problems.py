"""Why a request cannot be evaluated, in the form of RFC 9457."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Any

from mechwright.core import limits
from mechwright.core.names import listed, nearest

UNREADABLE = 400
NOT_FOUND = 404
TOO_LARGE = 413
WRONG_SHAPE = 422
BUSY = 503

# Python's own phrases for these changed in 3.13, and answers must not depend on the interpreter.
_TITLES = {
    TOO_LARGE: "Content Too Large",
    414: "URI Too Long",
    WRONG_SHAPE: "Unprocessable Content",
}


@dataclass(frozen=True, slots=True)
class Flaw:
    """One thing that is wrong with the input: an item of a problem's `errors`."""

    code: str
    detail: str
    pointer: str = ""
    line: int | None = None
    column: int | None = None
    suggestions: Sequence[str] | None = None
    # An unknown name and the spellings it may have meant. Only listed flaws pay for the search.
    misspelt: tuple[str, Mapping[str, str]] | None = None

    def to_json(self) -> dict[str, Any]:
        detail, suggestions = self.detail, self.suggestions
        if self.misspelt is not None:
            suggestions = nearest(*self.misspelt)
            if suggestions:
                detail += f" Did you mean {listed(suggestions)}?"
        extras = {"line": self.line, "column": self.column, "suggestions": suggestions}
        return {"code": self.code, "detail": detail, "pointer": self.pointer} | {
            key: value for key, value in extras.items() if value is not None
        }


class Problem(Exception):  # noqa: N818 - the name is RFC 9457's
    """The input cannot be evaluated. `to_json()` gives the body that the service would send."""

    def __init__(self, status: int, *flaws: Flaw) -> None:
        super().__init__(status, *flaws)
        self.status = status
        self.flaws = flaws

    def __str__(self) -> str:
        return str(self.to_json()["detail"])

    def under(self, pointer: str) -> "Problem":
        """The same problem, for input that stood at `pointer` in a larger body."""
        moved = (replace(flaw, pointer=pointer + flaw.pointer) for flaw in self.flaws)
        return Problem(self.status, *moved)

    @property
    def listed_flaws(self) -> Sequence[Flaw]:
        return self.flaws[: limits.ERRORS_LISTED]

    def to_json(self) -> dict[str, Any]:
        errors = [flaw.to_json() for flaw in self.listed_flaws]
        first, others = errors[0], len(self.flaws) - 1
        place = f"Line {first['line']}" if "line" in first else first["pointer"]
        detail = f"{place}: {first['detail']}" if place else first["detail"]
        problem = {
            "type": "about:blank",
            "title": _TITLES.get(self.status) or HTTPStatus(self.status).phrase,
            "status": self.status,
            "detail": f"{detail} ({others} more)" if others else detail,
            "errors": errors,
        }
        if len(self.flaws) > len(errors):
            problem["errors_omitted"] = len(self.flaws) - len(errors)
        return problem


def too_large(what: str, limit: int) -> Problem:
    size = f"{limit // limits.MIB} MiB" if limit >= limits.MIB else f"{limit // limits.KIB} KiB"
    return Problem(TOO_LARGE, Flaw("too-large", f"{what} is larger than the limit of {size}."))
