"""The endpoint that makes the service a Discord bot. The commands are in mechwright.bot."""

import os

from flask import Blueprint, Response, current_app, request
from flask.blueprints import BlueprintSetupState

from mechwright.api import incoming
from mechwright.api.discord.settings import KEY_VARIABLE, BotSettings, bot_settings
from mechwright.api.discord.signature import SIGNATURE_HEADER, TIMESTAMP_HEADER, verified_body
from mechwright.api.operations import Operation
from mechwright.api.responses import json_answer
from mechwright.bot.interactions import answer
from mechwright.core import limits
from mechwright.core.problems import NOT_FOUND, Flaw, Problem
from mechwright.core.schemas.response_types import anything, integer, map_of, optional, record
from mechwright.reading.json_text import parse_checked_json

routes = Blueprint("discord", __name__, url_prefix="/v1/discord")


@routes.record_once
def _read_settings(state: BlueprintSetupState) -> None:
    # Now, so that a faulty setting stops the start.
    state.app.extensions["discord"] = bot_settings(os.environ)


@routes.post("/interactions")
@Operation(
    record("DiscordReply", type=integer(), data=optional(map_of(anything()))),
    body=map_of(anything(), "An interaction, as Discord defines it."),
    example=lambda: {"type": 1},
    problems=[401, 404],
)
def discord_interaction() -> Response:
    """Answer one of Discord's interactions.

    Only Discord calls this, signing each request in the headers `X-Signature-Ed25519` and
    `X-Signature-Timestamp`. It answers 404 unless MECHWRIGHT_DISCORD_PUBLIC_KEY is set.
    """
    bot: BotSettings | None = current_app.extensions["discord"]
    if bot is None:
        detail = f"This service is no Discord bot. Its host can set {KEY_VARIABLE} to make it one."
        raise Problem(NOT_FOUND, Flaw("discord-off", detail))
    raw = verified_body(
        bot,
        request.headers.get(SIGNATURE_HEADER, ""),
        request.headers.get(TIMESTAMP_HEADER, ""),
        lambda: incoming.body("The interaction", limits.DESIGN_BYTES),
    )
    # The query is not signed, so nothing in it counts.
    settings = incoming.standing_settings()
    return json_answer(answer(parse_checked_json(raw), settings, bot.public_url))
