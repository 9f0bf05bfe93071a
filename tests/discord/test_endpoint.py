"""Signatures, settings, and signed payloads that Discord would never send."""

import json
import os
import subprocess
import sys
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nacl.signing import SigningKey

from mechwright.bot.interactions import COMMANDS
from tests.support.bot import PATH, PUBLIC_KEY, Bot, choices, signed, whispered
from tests.support.renderings import discord_text
from tests.support.server import free_port, problem_in, running_server
from tests.support.spec import assert_described

PING = b'{"type":1}'
SIGNATURE, TIMESTAMP = "X-Signature-Ed25519", "X-Signature-Timestamp"


def test_ping(bot):
    answer = bot.send(PING)
    assert answer.json() == {"type": 1}
    assert_described(answer, "post", PATH)


def test_it_is_off_without_a_key(server):
    answer = Bot(server).send(PING)
    assert problem_in(answer, 404)[0]["code"] == "discord-off"
    assert_described(answer, "post", PATH)


@pytest.mark.parametrize(
    "headers",
    [
        dict,
        lambda: {SIGNATURE: signed(PING)[SIGNATURE]},
        lambda: {TIMESTAMP: signed(PING)[TIMESTAMP]},
        lambda: signed(PING + b" "),
        lambda: signed(PING, key=SigningKey(bytes(32))),
        lambda: signed(PING) | {TIMESTAMP: str(int(time.time()) - 10)},
        *(
            lambda text=text: signed(PING) | {SIGNATURE: text}
            for text in ("", "ab", "zz" * 64, "é" * 128, "00" * 64, "ff" * 64, "ab" * 65)
        ),
        *(lambda text=text: signed(PING, text) for text in ("", "now", "nan", "-1", "9" * 5000)),
    ],
)
def test_bad_or_missing_signature(bot, headers):
    assert problem_in(bot.send(PING, headers()), 401)[0]["code"] == "bad-signature"


@pytest.mark.parametrize("direction", [-1, 1])
def test_timestamp_may_be_five_minutes_out(bot, direction):
    now = int(time.time())
    assert bot.send(PING, signed(PING, now + 240 * direction)).ok
    stale = bot.send(PING, signed(PING, now + 360 * direction))
    assert problem_in(stale, 401)[0]["code"] == "stale-signature"


def test_skew_is_a_setting_and_a_signature_that_discords_library_accepts_is_good():
    headers = {
        TIMESTAMP: "1700000000",
        SIGNATURE: "c1098e97d711377f30225d53d94b89d43537f92e5b3afaddc590781b1f9f9d4b"
        "2eeab335d370be3b9a090bc61a85b86448bc140dcd195f1569c2bff181257607",
    }
    env = {
        "MECHWRIGHT_DISCORD_PUBLIC_KEY": f" {PUBLIC_KEY.upper()}\r\n",
        "MECHWRIGHT_DISCORD_MAX_SKEW_SECONDS": "9999999999",
    }
    with running_server(env=env) as service:
        assert Bot(service).send(PING, headers).json() == {"type": 1}
        assert "workbench" not in Bot(service).run("check", design="karich")["data"]["content"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MECHWRIGHT_DISCORD_PUBLIC_KEY", "a.bot.token"),
        ("MECHWRIGHT_DISCORD_PUBLIC_KEY", "00" * 32),
        ("MECHWRIGHT_DISCORD_MAX_SKEW_SECONDS", "5 minutes"),
        ("MECHWRIGHT_PUBLIC_URL", "example.com"),
    ],
)
def test_malformed_setting_stops_the_start(name, value):
    command = [sys.executable, "-m", "mechwright", "serve", "--port", str(free_port())]
    env = os.environ | {"MECHWRIGHT_DISCORD_PUBLIC_KEY": PUBLIC_KEY, name: value}
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert name in done.stderr
    assert value not in done.stderr
    assert "Traceback" not in done.stderr


def test_unsigned_body_is_not_parsed_or_measured(bot):
    problem_in(bot.send(b"[" * 300_000, {}), 401)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"\xff", 400),
        (b"[" * 100_000, 400),
        (b'{"type":2,"data":{"name":"\\ud800"}}', 400),
        (b" " * 300_000, 413),
        (b"[]", 422),
        (b'{"type":true}', 422),
        (b'{"type":99}', 422),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_signed_body_that_is_no_interaction(bot, body, status):
    problem_in(bot.send(body), status)


def test_command_from_an_old_registration(bot):
    assert "register its commands again" in whispered(bot.run("gone"))
    assert "register its commands again" in whispered(bot.run("check", file="x"))
    assert "register its commands again" in whispered(bot.interact(3, {"custom_id": "check"}))


WORDS = st.sampled_from(["karich", "engine-2000", "move", "lorica", "lorica:", "mw1", "{", "-"])
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9) | WORDS
KEYS = st.sampled_from(["name", "value", "options", "custom_id", "component", "components"])
ANYTHING = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=6
)


@st.composite
def near_misses(draw):
    """A real command with odd values, so that they reach its handler."""
    command = draw(st.sampled_from(list(COMMANDS.values())))
    options = [
        {
            "name": option.name,
            "value": draw(WORDS | st.integers(-1, 400) | SCALARS),
            "focused": draw(st.booleans()),
        }
        for option in command.options
        if option.required or draw(st.integers(0, len(command.options))) == 1
    ]
    return {
        "name": command.name,
        "custom_id": command.name,
        "options": options,
        "components": draw(ANYTHING),
    }


@pytest.mark.slow
@settings(max_examples=300)
@given(st.integers(2, 5), near_misses() | ANYTHING)
def test_any_signed_interaction_gets_a_reply_that_discord_takes(bot, kind, data):
    reply = bot.send(json.dumps({"type": kind, "data": data}).encode()).json()
    if kind == 4:
        choices(reply)
    elif reply["type"] == 9:
        assert kind == 2
    else:
        assert reply["type"] == 4
        discord_text(reply["data"])
