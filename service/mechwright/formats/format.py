"""What a format is: a name, a media type, its options, and a function that writes it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from mechwright.core.evaluation.report import Report
from mechwright.core.names import fold, listed, quoted, spellings
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.core.results.allowance import within_limit

Options = Mapping[str, str]

_FILE_STEM_CHARACTERS = 50


def bad_option(detail: str, misspelt: tuple[str, Mapping[str, str]] | None = None) -> Problem:
    return Problem(WRONG_SHAPE, Flaw("invalid-parameter", detail, misspelt=misspelt))


@dataclass(frozen=True, slots=True)
class Option:
    """A setting of a format. It is one of `choices` or, if there are none, like `example`."""

    name: str
    description: str
    choices: Sequence[str] = ()
    pattern: str = ""
    example: str = ""

    def read(self, given: str) -> str:
        if not self.choices:
            if not re.fullmatch(self.pattern, given.strip()):
                raise bad_option(f"{self.name} is like {self.example}, not {quoted(given)}.")
            return given.strip()
        known = spellings(self.choices)
        if fold(given) not in known:
            detail = f"{self.name} is {listed(self.choices)}, not {quoted(given)}."
            raise bad_option(detail, (given, known))
        return known[fold(given)]


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    # What it is, and what to do with it.
    description: str
    media_type: str
    # With its dot, as in ".txt".
    suffix: str
    # Takes only the options that were given, each of them checked.
    write: Callable[[Report, Options], bytes]
    options: Sequence[Option] = ()
    # The ids of the systems that it is for, if it is not for all.
    systems: Sequence[str] = ()

    def render(self, report: Report, options: Options) -> bytes:
        """The report in this format; text is UTF-8. Raises Problem for a bad option."""
        known = {option.name: option for option in self.options}
        for name in options:
            if name not in known:
                takes = listed(known, "and") if known else "none"
                detail = f"{self.name} has no option {quoted(name)}. It takes {takes}."
                raise bad_option(detail, (name, spellings(known)))
        written = self.write(report, {name: known[name].read(options[name]) for name in options})
        return within_limit(written, "Ask for another format.")

    def to_json(self) -> dict[str, object]:
        options = [
            {"name": each.name, "description": each.description, "choices": list(each.choices)}
            for each in self.options
        ]
        return {
            "name": self.name,
            "description": self.description,
            "media_type": self.media_type,
            "suffix": self.suffix,
            "options": options,
            "systems": list(self.systems),
        }

    def file_name(self, report: Report) -> str:
        """The design's name in letters, digits and hyphens alone, with this format's suffix."""
        words = re.findall(r"[^\W_]+", report.name.lower())
        return ("-".join(words)[:_FILE_STEM_CHARACTERS].rstrip("-") or "design") + self.suffix
