"""Finding entries by a few typed letters."""

import re
from collections.abc import Sequence
from functools import lru_cache

from mechwright.core import limits
from mechwright.core.catalogs.entries import Entry
from mechwright.core.names import fold, nearest

_WORD = re.compile(r"\d+|[^\W\d_]+")
_MOST_WORDS = 8
_MOST_GUESSES = 10
_LETTERS_THAT_TELL = 3


def best_first(entries: Sequence[Entry], query: str) -> list[Entry]:
    """Whole names, then the starts of their words, then any part of a name; or else guesses."""
    query = query[: limits.NAME_CHARACTERS]
    typed, words = fold(query), _WORD.findall(query.casefold())[:_MOST_WORDS]
    if not typed:
        return list(entries)
    exact = [each for each in entries if typed in each.spellings or typed == each.short_spelling]
    holding = [each for each in entries if any(typed in name for name in each.spellings)]
    # The plainest first: "med las" is the Medium Laser, and not the Medium Pulse Laser.
    plain_first = sorted(entries, key=lambda each: len(_WORD.findall(each.name)))
    starting = [each for each in plain_first if words and _starts(words, each) == len(words)]
    if found := exact + starting + holding:
        return list(dict.fromkeys(found))
    by_id = {entry.id: entry for entry in entries}
    ids = {spelling: entry.id for entry in entries for spelling in entry.spellings}
    slips = [by_id[id_] for id_ in nearest(query, ids, _MOST_GUESSES)]
    telling = [word for word in words if len(word) >= _LETTERS_THAT_TELL]
    partly = sorted(plain_first, key=lambda each: -_starts(telling, each))[:_MOST_GUESSES]
    return list(dict.fromkeys(slips + [each for each in partly if _starts(telling, each)]))


def _starts(words: Sequence[str], entry: Entry) -> int:
    """How many of `words` start a word of the entry's. A number must be the whole word."""
    own = _words_of(entry)
    return sum([f" {word}{' ' * word.isdigit()}" in own for word in words])


@lru_cache(maxsize=4096)
def _words_of(entry: Entry) -> str:
    names = " ".join((entry.id, entry.name, entry.kind, *entry.aliases))
    return f" {' '.join(_WORD.findall(names.casefold()))} "
