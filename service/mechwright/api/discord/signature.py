"""Proof that a request is Discord's, and recent."""

import re
import time
from collections.abc import Callable

from nacl.exceptions import BadSignatureError

from mechwright.api.discord.settings import SKEW_VARIABLE, BotSettings
from mechwright.core.problems import Flaw, Problem

SIGNATURE_HEADER = "X-Signature-Ed25519"
TIMESTAMP_HEADER = "X-Signature-Timestamp"

_UNAUTHORIZED = 401
_SIGNATURE = re.compile(r"[0-9a-fA-F]{128}")
_TIMESTAMP = re.compile(r"[0-9]{1,12}")


def verified_body(
    bot: BotSettings, signature: str, timestamp: str, read: Callable[[], bytes]
) -> bytes:
    """The body, which is read only if the headers could be right. Raises Problem otherwise."""
    if not _SIGNATURE.fullmatch(signature) or not _TIMESTAMP.fullmatch(timestamp):
        detail = f"{SIGNATURE_HEADER} or {TIMESTAMP_HEADER} is missing or malformed."
        raise Problem(_UNAUTHORIZED, Flaw("bad-signature", detail))
    if abs(time.time() - int(timestamp)) > bot.max_skew_seconds:
        detail = f"The timestamp is further from this server's clock than {SKEW_VARIABLE} allows."
        raise Problem(_UNAUTHORIZED, Flaw("stale-signature", detail))
    body = read()
    try:
        bot.key.verify(timestamp.encode() + body, bytes.fromhex(signature))
    except BadSignatureError:
        detail = "The signature does not match the body and this application's public key."
        raise Problem(_UNAUTHORIZED, Flaw("bad-signature", detail)) from None
    return body
