"""Fills the site's templates. It gives files as bytes, and reads and writes none of a user's."""

import re
import unicodedata
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from mechwright.core.evaluation.report import Report
from mechwright.core.evaluation.system import System
from mechwright.core.names import one_line
from mechwright.core.numbers import Exact
from mechwright.core.output import json_bytes
from mechwright.core.problems import Problem
from mechwright.core.results.stat_paths import stat_at
from mechwright.formats import FORMATS, wording
from mechwright.formats.html.templates import templates_in
from mechwright.sharing import share, workbench_link

_FOLDER = Path(__file__).parent
_ASSETS = ("gallery.css", "gallery.js")
_SLUG_CHARACTERS = 100
_TEMPLATES = templates_in(_FOLDER)
_TEMPLATES.filters |= {"json": lambda it: json_bytes(it).decode()}
_TEMPLATES.globals |= {"wording": wording}

File = tuple[str, bytes]


class Picture(NamedTuple):
    suffix: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Card:
    """What the index shows of a design."""

    slug: str
    name: str
    system: System
    subtitle: str
    valid: bool
    author: str | None
    tags: Sequence[str]
    leagues: Sequence[str]
    # An address on the web, or one from the site's top.
    image: str | None
    # By label.
    figures: Mapping[str, Exact]


class Site:
    def __init__(self, title: str, workbench: str) -> None:
        self._title = title
        self._workbench = workbench
        self._cards: dict[str, Card] = {}

    def design_files(
        self, report: Report, place: str, leagues: Sequence[str], picture: Picture | str | None
    ) -> Iterator[File]:
        """`place` is its file's path, which gives it an address that outlasts a change of name."""
        slug, design = self._slug(place), report.loaded.design
        # The system's own sheet, since the page has better places for the author and the notes.
        sheet = report.loaded.system.sheet(report.model)
        document = json_bytes(report.loaded.canonical(), indent=True)
        yield f"sheets/{slug}.html", FORMATS["html"].render(report, {})
        if isinstance(picture, Picture):
            yield (image := f"pictures/{slug}{picture.suffix}"), picture.content
            picture = image
        card = self._cards[slug] = Card(
            slug=slug,
            name=one_line(report.name),
            system=report.loaded.system,
            subtitle=sheet.subtitle,
            valid=report.valid,
            author=design.author,
            tags=list(dict.fromkeys(map(one_line, design.tags))),
            leagues=[one_line(name) for name in leagues],
            image=picture,
            figures=dict(_figures(report)),
        )
        page = self._page(
            "design",
            card=card,
            report=report,
            sheet=sheet,
            workbench=self._link(report),
            download="data:application/json," + quote(document, ' ,:"'),
        )
        yield f"designs/{slug}.html", page

    def common_files(self) -> Iterator[File]:
        cards = sorted(self._cards.values(), key=lambda card: card.name.casefold())
        index = self._page(
            "index",
            cards=cards,
            systems=sorted({card.system for card in cards}, key=lambda system: system.name),
            tags=sorted({tag for card in cards for tag in card.tags}, key=_by_letter),
            leagues=sorted({name for card in cards for name in card.leagues}, key=_by_letter),
            labels=sorted({label for card in cards for label in card.figures}),
        )
        yield "index.html", index
        yield from ((name, (_FOLDER / name).read_bytes()) for name in _ASSETS)
        # Without it, GitHub Pages would run the site through Jekyll.
        yield ".nojekyll", b""

    def _page(self, name: str, **values: Any) -> bytes:
        template = _TEMPLATES.get_template(f"{name}.html.jinja")
        return template.render(title=self._title, **values).encode()

    def _slug(self, place: str) -> str:
        """In plain letters and digits, which every disk and every host takes alike."""
        unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", place)).lower()
        words = re.findall(r"[a-z0-9]+", unaccented)
        if not unaccented.isascii():  # or another script's names would differ only by their order
            words.append(f"{zlib.crc32(ascii(unaccented).encode()):08x}")
        slug = stem = "-".join(words)[-_SLUG_CHARACTERS:] or "design"
        number = len(self._cards)
        while slug in self._cards:
            slug, number = f"{stem}-{number}", number + 1
        return slug

    def _link(self, report: Report) -> str | None:
        try:
            return workbench_link(self._workbench, share(report.loaded))
        except Problem:  # it is too large for a link
            return None


def _figures(report: Report) -> Iterator[tuple[str, Exact]]:
    for path, label in report.loaded.system.columns.items():
        with suppress(LookupError):
            if (value := stat_at(report.model, path)) is not None:
                yield label, value


def _by_letter(text: str) -> tuple[str, str]:
    return text.casefold(), text
