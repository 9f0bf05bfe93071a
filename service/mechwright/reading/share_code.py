"""Share code ↔ document.

A code of format 1 is, in order:

    mw1         the format
    base64url   without padding, of the first 8 bytes of the catalog's SHA-256,
                then the design's JSON under raw DEFLATE (RFC 1951)
    8 digits    the CRC-32 of the text before them, in lower-case hex

Codes live in people's links for ever, so none of this may change. A new layout takes a new number,
and its reader stands beside this one.
"""

import base64
import re
import zlib
from typing import Any, NamedTuple

from mechwright.core import limits
from mechwright.core.output import json_bytes
from mechwright.core.problems import TOO_LARGE, UNREADABLE, Flaw, Problem, too_large
from mechwright.reading.json_text import parse_json

CODE = re.compile(r"mw(?P<format>[0-9])(?P<body>[A-Za-z0-9_-]+)(?P<check>[0-9a-f]{8})")

_FORMAT = "1"
_HASH_BYTES = 8
_RAW_DEFLATE = -15


class Shared(NamedTuple):
    design: Any
    # How the catalog's SHA-256 starts, in hex.
    catalog_hash: str


def encode(design: Any, catalog_sha256: str) -> str:
    """The code for a design that is pinned to a catalog. Raises Problem if it is too long."""
    text = json_bytes(design)
    if len(text) > limits.DESIGN_BYTES:
        raise too_large("The design, in its canonical form,", limits.DESIGN_BYTES)
    packed = bytes.fromhex(catalog_sha256)[:_HASH_BYTES] + zlib.compress(text, 9, _RAW_DEFLATE)
    code = f"mw{_FORMAT}{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    code += _check(code)
    if len(code) > limits.SHARE_CODE_CHARACTERS:
        raise _too_long(
            f"The design is too large for a link: its code would have {len(code):,} characters.",
            " Shorten its notes or homebrew, or pass the file itself around.",
        )
    return code


def decode(code: str) -> Shared:
    if len(code) > limits.SHARE_CODE_CHARACTERS:
        raise _too_long(f"The share code has {len(code):,} characters.")
    found = CODE.fullmatch(code)
    if not found or _check(code[: found.start("check")]) != found["check"]:
        raise damaged()
    if found["format"] != _FORMAT:
        detail = f"The share code is of format {found['format']}, which needs a later Mechwright."
        raise Problem(UNREADABLE, Flaw("unknown-code-format", detail))
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        packed = base64.urlsafe_b64decode(found["body"] + "=" * (-len(found["body"]) % 4))
        text = inflater.decompress(packed[_HASH_BYTES:], limits.DESIGN_BYTES + 1)
    except (ValueError, zlib.error):
        raise damaged() from None
    if len(text) > limits.DESIGN_BYTES:
        raise too_large("The design in the share code", limits.DESIGN_BYTES)
    if not inflater.eof or inflater.unused_data:
        raise damaged()
    return Shared(parse_json(text), packed[:_HASH_BYTES].hex())


def damaged() -> Problem:
    detail = "The share code is damaged or cut short. Copy all of it again: it starts with mw1."
    return Problem(UNREADABLE, Flaw("damaged-code", detail))


def _check(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _too_long(what: str, advice: str = "") -> Problem:
    detail = f"{what} The limit is {limits.SHARE_CODE_CHARACTERS:,}.{advice}"
    return Problem(TOO_LARGE, Flaw("too-large", detail))
