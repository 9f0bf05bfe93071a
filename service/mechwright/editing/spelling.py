"""How a new value is written, so that it looks like what stands around it."""

import re
from decimal import Decimal
from typing import Any

import yaml

from mechwright.core.output import json_bytes

_SAFE_WITHOUT_QUOTES = re.compile(r"\w[\w.+/() -]*", re.ASCII)


def spelled(value: Any, *, as_yaml: bool, replacing: str = "") -> str:
    """`value` on one line. It is quoted as the scalar that it is `replacing` was."""
    if isinstance(value, dict):
        members = (
            f"{spelled(key, as_yaml=as_yaml)}: {spelled(item, as_yaml=as_yaml)}"
            for key, item in value.items()
        )
        return f"{{{', '.join(members)}}}"
    if isinstance(value, list):
        return f"[{', '.join(spelled(item, as_yaml=as_yaml) for item in value)}]"
    quote = replacing[:1] if replacing.startswith(("'", '"')) else ""
    if quote and type(value) in (int, Decimal):
        value = str(value)
    if isinstance(value, str) and as_yaml:
        if quote == "'" and value.isprintable():
            return "'" + value.replace("'", "''") + "'"
        # Other tools read the file too, and to them a bare `no` or `1.0` is not text.
        if not quote and _SAFE_WITHOUT_QUOTES.fullmatch(value) and _reads_as_text(value):
            return value
    return json_bytes(value).decode()


def _reads_as_text(word: str) -> bool:
    resolver: Any = yaml.resolver.Resolver()
    tag: str = resolver.resolve(yaml.ScalarNode, word, (True, False))
    return tag.endswith(":str") and word == word.strip()
