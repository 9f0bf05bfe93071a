"""The bot's settings, from the environment. An empty variable counts as unset."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from nacl.bindings import crypto_core_ed25519_is_valid_point
from nacl.signing import VerifyKey

KEY_VARIABLE = "MECHWRIGHT_DISCORD_PUBLIC_KEY"
SKEW_VARIABLE = "MECHWRIGHT_DISCORD_MAX_SKEW_SECONDS"
URL_VARIABLE = "MECHWRIGHT_PUBLIC_URL"

_USUAL_SKEW = "300"


class SettingError(Exception):
    """A variable is malformed. The message names it, and never quotes it: it may be a token."""


class BotSettings(NamedTuple):
    key: VerifyKey
    max_skew_seconds: int
    public_url: str | None


def bot_settings(environment: Mapping[str, str]) -> BotSettings | None:
    """None if the bot is off."""
    key, skew, url = (
        environment.get(name, "").strip() for name in (KEY_VARIABLE, SKEW_VARIABLE, URL_VARIABLE)
    )
    if not key:
        return None
    if not re.fullmatch(r"[0-9a-fA-F]{64}", key) or not crypto_core_ed25519_is_valid_point(
        bytes.fromhex(key)
    ):
        raise SettingError(
            f"{KEY_VARIABLE} is not an Ed25519 public key of 64 hex digits. Copy the Public Key "
            "from the application's General Information page in Discord's developer portal."
        )
    if skew and not re.fullmatch(r"0*[1-9][0-9]{0,11}", skew):
        raise SettingError(f"{SKEW_VARIABLE} is a whole number above 0, such as {_USUAL_SKEW}.")
    if url and not re.fullmatch(r"https?://[^\s<>#?/][^\s<>#?]{0,200}", url):
        raise SettingError(f"{URL_VARIABLE} is an address such as https://mechs.example.org.")
    return BotSettings(
        VerifyKey(bytes.fromhex(key)), int(skew or _USUAL_SKEW), url.rstrip("/") or None
    )
