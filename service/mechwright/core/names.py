"""Matching names as people type them, and showing them safely in a line of text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from mechwright.core import limits

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u2212\u200b\ufeff]+")
# Control characters, line separators and the marks that reorder text around them.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+")
_SUGGESTIONS = 3
_LIKENESS = 60


def fold(name: str) -> str:
    """`name` without the differences that do not count: case, spaces and hyphens."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name)).casefold()


def one_line(text: str) -> str:
    """`text` with a space for each run of line breaks or control characters."""
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", text).strip()


def quoted(text: str) -> str:
    """A user's words for a message: in quotes, on one line, and cut short if long."""
    return f'"{one_line(text[:60])}{"…" if len(text) > 60 else ""}"'


def listed(words: Iterable[str], conjunction: str = "or") -> str:
    """The words as a list in English: a, b or c."""
    *first, last = words
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def nearest(name: str, known: Mapping[str, str], most: int = _SUGGESTIONS) -> list[str]:
    """What `name` may have meant, best first. `known` maps each folded spelling to its answer."""
    # Imported here because only a mistake needs it, and the command line must start quickly.
    from rapidfuzz import fuzz

    typed = fold(name[: limits.NAME_CHARACTERS])
    scored = sorted(
        (-fuzz.WRatio(typed, spelling), -fuzz.ratio(typed, spelling), answer)
        for spelling, answer in known.items()
    )
    return list(dict.fromkeys(answer for score, _, answer in scored if -score >= _LIKENESS))[:most]


def spellings(names: Iterable[str]) -> dict[str, str]:
    """Each of `names` under its folded spelling."""
    return {fold(name): name for name in names}
