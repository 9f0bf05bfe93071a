"""Plays Discord's part: signs interactions, and holds each reply to Discord's rules."""

import json
import time

from nacl.signing import SigningKey

from tests.support.renderings import discord_text, units

PATH = "/v1/discord/interactions"
KEY = SigningKey(bytes(range(32)))
PUBLIC_KEY = KEY.verify_key.encode().hex()
CALLER = "1100000000000000003"
ENVELOPE = {
    "id": "1100000000000000001",
    "application_id": "1100000000000000002",
    "token": "interaction-token",
    "version": 1,
    "locale": "en-US",
    "user": {"id": CALLER, "username": "player"},
}


def signed(body, timestamp=None, key=KEY):
    timestamp = str(int(time.time()) if timestamp is None else timestamp)
    signature = key.sign(timestamp.encode() + body).signature.hex()
    return {"X-Signature-Ed25519": signature, "X-Signature-Timestamp": timestamp}


def _data(command, options, focused=None):
    listed = [
        {"name": name, "type": {str: 3, int: 4, bool: 5}[type(value)], "value": value}
        | ({"focused": True} if name == focused else {})
        for name, value in options.items()
    ]
    return {"id": "1100000000000000004", "name": command, "type": 1, "options": listed}


class Bot:
    def __init__(self, service):
        self.service = service

    def send(self, body, headers=None):
        headers = {"Content-Type": "application/json"} | (
            signed(body) if headers is None else headers
        )
        return self.service.post(PATH, data=body, headers=headers)

    def interact(self, kind, data, **more):
        answer = self.send(json.dumps(ENVELOPE | {"type": kind, "data": data} | more).encode())
        assert answer.status_code == 200, answer.text
        return answer.json()

    def run(self, command, /, **options):
        return self.interact(2, _data(command, options))

    def press(self, message, action, *values, user=CALLER):
        """Uses the one button or menu of `message` whose id has `action`, as a server's member."""
        control = controls(message)[action]
        assert set(values) <= {each["value"] for each in control.get("options", ())}
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        member = {"user": {"id": user}}
        return self.interact(3, data | {"values": values}, message=message, member=member)

    def paste(self, text):
        """Opens /check's modal, and submits `text` in it."""
        opened = self.run("check")
        assert opened["type"] == 9
        [label] = opened["data"]["components"]
        assert len(text) <= label["component"]["max_length"]
        field = {"type": 4, "custom_id": label["component"]["custom_id"], "value": text}
        components = [{"type": 18, "id": 1, "component": field}]
        return self.interact(
            5, {"custom_id": opened["data"]["custom_id"], "components": components}
        )

    def suggest(self, command, focused, /, **options):
        """The suggestions' labels, by value."""
        return choices(self.interact(4, _data(command, options, focused)))


def choices(reply):
    assert reply["type"] == 8
    offered = reply["data"]["choices"]
    assert len(offered) <= 25
    assert all(1 <= units(each[key]) <= 100 for each in offered for key in ("name", "value"))
    return {each["value"]: each["name"] for each in offered}


def controls(message):
    """A message's buttons and menus by action, once they are seen to keep Discord's rules."""
    rows = [row["components"] for row in message["components"]]
    every = [each for row in rows for each in row]
    assert len(rows) <= 5
    assert all(0 < len(row) <= (5 if row[0]["type"] == 2 else 1) for row in rows)
    assert len({each["custom_id"] for each in every}) == len(every)
    for each in every:
        assert len(each["custom_id"]) <= 100
        if each["type"] == 2:
            assert 0 < units(each["label"]) <= 80
            continue
        options = each["options"]
        assert units(each["placeholder"]) <= 150
        assert len({option["value"] for option in options}) == len(options) <= 25
        assert (
            sum(option["default"] for option in options)
            <= each.get("max_values", 1)
            <= len(options)
        )
        texts = [text for option in options for text in option.values() if isinstance(text, str)]
        assert all(0 < units(text) <= 100 for text in texts)
    return {each["custom_id"].split(":")[1]: each for each in every}


def updated(reply):
    """The message that takes the place of the one whose button was pressed."""
    assert reply["type"] == 7, reply
    discord_text(reply["data"])
    controls(reply["data"])
    return reply["data"]


def posted(reply):
    """The text of a reply that everyone sees."""
    assert (reply["type"], reply["data"].get("flags")) == (4, None), reply
    return discord_text(reply["data"])


def whispered(reply):
    """The text of a reply that only the caller sees."""
    assert (reply["type"], reply["data"].get("flags")) == (4, 64), reply
    return discord_text(reply["data"])
