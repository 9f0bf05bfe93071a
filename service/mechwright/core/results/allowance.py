"""The limit on the answer for one design. It is counted in parts, so the whole is never made."""

from typing import Any

from mechwright.core import limits
from mechwright.core.output import json_bytes
from mechwright.core.problems import TOO_LARGE, Flaw, Problem

FEWER_STATS = "Name the stats that you need in `only`."
FEWER_EXPLAINED = "Name the stats to explain in `only`, or leave out `explain`."


def too_large_answer(advice: str) -> Problem:
    limit = f"{limits.ANSWER_BYTES // limits.MIB} MiB"
    detail = f"The answer would be larger than the limit of {limit}. {advice}"
    return Problem(TOO_LARGE, Flaw("too-large", detail))


def within_limit(answer: bytes, advice: str) -> bytes:
    if len(answer) > limits.ANSWER_BYTES:
        raise too_large_answer(advice)
    return answer


class Allowance:
    def __init__(self) -> None:
        self.room = limits.ANSWER_BYTES

    def spend(self, data: Any, advice: str, levels: int = 0) -> None:
        """Counts `data` as JSON, opening so many `levels` of it to count their members singly."""
        if levels and isinstance(data, dict):
            self.spend([*data], advice)
            data = [*data.values()]
        if levels and isinstance(data, list):
            self.room -= len(data)
            for item in data:
                self.spend(item, advice, levels - 1)
        else:
            self.room -= len(json_bytes(data))
        if self.room < 0:
            raise too_large_answer(advice)
