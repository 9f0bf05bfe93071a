"""Matching names as people type them, and showing them safely in a line of text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from mechwright.core import limits

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u2212\u200b\ufeff]+")
# Control characters, line separators and the marks that reorder text around them.
UNPRINTABLE = r"\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069"
_UNPRINTABLE = re.compile(f"[{UNPRINTABLE}]+")
_SUGGESTIONS = 3
# Likeness, out of 100.
_SLIP = 80
_ALIKE = 65
_PARTLY_ALIKE = 75
_FRAGMENT_LENGTHS = range(3, 41)


def fold(name: str) -> str:
    """`name` without the differences that do not count: case, spaces and hyphens."""
    if name.isascii() and name.isalnum():
        return name.lower()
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
    from rapidfuzz import fuzz, process

    typed, choices = fold(name[: limits.NAME_CHARACTERS]), list(known)
    # Whole names first. Failing that, a name with a part like it: "lazer" finds the lasers.
    found = process.extract(typed, choices, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=None)
    if not found and len(typed) in _FRAGMENT_LENGTHS:
        longer = [choice for choice in choices if 2 * len(choice) >= len(typed)]
        found = process.extract(
            typed, longer, scorer=fuzz.partial_ratio, score_cutoff=_PARTLY_ALIKE, limit=None
        )
    ranked = sorted((-score, known[spelling]) for spelling, score, _ in found)
    return list(dict.fromkeys(answer for _, answer in ranked))[:most]


def is_slip_for(word: str, meant: str) -> bool:
    """Whether `word` is `meant`, give or take a letter or so. This is surer than `nearest`."""
    from rapidfuzz import fuzz

    return fuzz.ratio(fold(word[: limits.NAME_CHARACTERS]), fold(meant)) >= _SLIP


def spellings(names: Iterable[str]) -> dict[str, str]:
    """Each of `names` under its folded spelling."""
    return {fold(name): name for name in names}
