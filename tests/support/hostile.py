"""Input that is past a limit, or within them and made to be slow.

The tests check the status of each. The benchmark measures its time and memory.
"""

import base64
import json
import zlib
from typing import NamedTuple

from tests.support.cases import examples, karich
from tests.support.needs import ROOT

KIB = 1024
JSON, YAML, MTF = "application/json", "application/yaml", "text/x-mtf"


class Attempt(NamedTuple):
    status: int
    body: object
    media_type: str = JSON
    path: str = "/v1/evaluate"

    @property
    def text(self):
        return self.body if isinstance(self.body, str) else json.dumps(self.body, separators=",:")

    def send(self, server):
        if self.body is None:
            return server.get(self.path)
        return server.send(self.text, self.media_type, self.path)


def kestrel(**changes):
    return examples()["lamtech/kestrel"] | changes


def walker(limbs=(), **changes):
    design = examples()["gurps-mecha/walker"]
    return design | {"locations": [*design["locations"], *limbs]} | changes


def legs(count):
    """No two are alike, and their powers share no denominator."""
    return [
        {"kind": "leg", "name": f"leg {n}", "motive_kw": f"{n + 1}.{n * 7919:07}3"}
        for n in range(count)
    ]


def motive_arms(count):
    return [
        {"kind": "arm", "name": f"arm {n}", "st": 50 + n, "motor_options": ["motive"]}
        for n in range(count)
    ]


def modes(count, legs=500):
    return [{"name": f"mode {n}", "folded": [f"leg {n % legs}"]} for n in range(count)]


def inner(design, **changes):
    return {key: value for key, value in design.items() if key != "catalog"} | changes


def combiner(count):
    design = examples()["gurps-mecha/combiner-revised"]
    members = [inner(design["members"][0], name=f"member {n}") for n in range(count)]
    mates = [{"member": member["name"], "to": "body"} for member in members]
    return design | {
        "members": members,
        "combinations": [design["combinations"][0] | {"mates": mates}],
    }


def cores(depth):
    design = inner(walker())
    for _ in range(depth):
        design = inner(walker(), kind="core-shell", core=design)
    return design


def many_rays(count):
    """Energy weapons whose best volley is a hard knapsack."""
    ray = {
        "kind": "energy-weapon",
        "tons": 1,
        "short_range": 1,
        "medium_range": 2,
        "long_range": 30,
    }
    homebrew = [
        ray | {"id": f"r{n}", "name": f"r{n}", "power": 1 + n % 97, "damage": 1 + n * 7 % 89}
        for n in range(count)
    ]
    equipment = [{"id": each["id"], "location": "left_torso", "count": 2} for each in homebrew]
    return kestrel(tons=10, engine={"rating": 400}, homebrew=homebrew, equipment=equipment)


def rounds(count, design=None, fire=("medium-laser", "srm-6") * 20):
    turn = {"move": {"kind": "ground", "hexes": 99}, "fire": list(fire)}
    return {"design": design or kestrel(), "rounds": [turn] * count}


def share_bomb():
    packed = bytes(8) + zlib.compress(b" " * 5000 * KIB, 9, -15)
    code = "mw1" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"/v1/shared/{code}{zlib.crc32(code.encode()):08x}"


def mtf_with(lines):
    text = (ROOT / "tests" / "lamtech" / "mtf" / "mangonel.mtf").read_text()
    return text.replace("Left Arm:\n", "Left Arm:\n" + lines)


def unknown_names(count):
    return [{"id": f"unheard-of gun {n}", "location": "head"} for n in range(count)]


def every_finding_waived():
    claims = {f"stat {n}": n for n in range(500)}
    waive = [{"code": "expectation-missed", "reason": "x" * 300, "pointer": "/expect"}] * 500
    return karich(expect=claims, waive=waive)


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 25))
MERGES = f"a: &a {{{''.join(f'k{n}: 1,' for n in range(3000))}}}\nb: [{'{<<: *a},' * 3000}]"
BATCH, ROUNDS = "/v1/batch", "/v1/lamtech/rounds"

HOSTILE = {
    "a design over 256 KiB": lambda: Attempt(413, karich(notes="x" * 256 * KIB)),
    "YAML over 64 KiB": lambda: Attempt(413, "system: lorica\nnotes: " + "x" * 64 * KIB, YAML),
    "a YAML alias bomb": lambda: Attempt(413, "system: lorica\n" + ALIASES, YAML),
    "a YAML merge bomb": lambda: Attempt(413, "system: lorica\n" + MERGES, YAML),
    "a YAML tag": lambda: Attempt(400, "system: !!python/name:os.getcwd", YAML),
    "deep YAML": lambda: Attempt(400, "system: " + "[" * 60_000, YAML),
    "deep JSON": lambda: Attempt(400, '{"system":' * 20_000),
    "33 levels": lambda: Attempt(400, karich(notes=json.loads("[" * 32 + "]" * 32))),
    "a 250,000-digit number": lambda: Attempt(422, karich(structural_points="9" * 250_000)),
    "a tiny number": lambda: Attempt(422, karich(structural_points="1e-5000000")),
    "501 items": lambda: Attempt(422, karich(weapons=["samd-4"] * 501)),
    "a long name": lambda: Attempt(422, karich(name="x" * 201)),
    "a count of 10^12": lambda: Attempt(422, walker([{"kind": "pod", "count": 10**12}])),
    "25,000 unknown keys": lambda: Attempt(422, karich(**{f"{n:x}": 0 for n in range(25_000)})),
    "500 unknown parts": lambda: Attempt(422, kestrel(equipment=unknown_names(500))),
    "500 unknown claims, waived": lambda: Attempt(200, every_finding_waived()),
    "10^12 structural points": lambda: Attempt(200, karich(structural_points=10**12)),
    "500 homebrew energy weapons": lambda: Attempt(200, many_rays(500)),
    "an MTF file of unknown parts": lambda: Attempt(400, mtf_with("Odd Part\n" * 25_000), MTF),
    "an MTF file of 8 MB": lambda: Attempt(413, mtf_with("\n" * 8_000_000), MTF),
    "490 unlike legs": lambda: Attempt(200, walker(legs(490))),
    "490 unlike motive arms": lambda: Attempt(200, walker(motive_arms(490))),
    "230 legs in 12 modes": lambda: Attempt(200, walker(legs(230), modes=modes(12))),
    "490 legs in 490 modes": lambda: Attempt(422, walker(legs(490), modes=modes(490))),
    "20 legs in 100 modes": lambda: Attempt(200, walker(legs(20), modes=modes(100, 20))),
    "49 members": lambda: Attempt(200, combiner(49)),
    "200 members": lambda: Attempt(422, combiner(200)),
    "cores 20 deep": lambda: Attempt(422, cores(20)),
    "1,000 illegal rounds": lambda: Attempt(200, rounds(1000, fire=["ppc"] * 9), path=ROUNDS),
    "1,001 rounds": lambda: Attempt(422, rounds(1001, fire=[]), path=ROUNDS),
    "a share code that expands to 5 MB": lambda: Attempt(413, None, path=share_bomb()),
    "a batch over 8 MiB": lambda: Attempt(413, " " * (8 * KIB * KIB + 1), path=BATCH),
    "a batch of 2 million values": lambda: Attempt(413, {"designs": [[0] * 2_000_000]}, path=BATCH),
    "a batch of 999,000 designs": lambda: Attempt(413, {"designs": [0.1] * 999_000}, path=BATCH),
    "a batch of one 8 MB design": lambda: Attempt(
        200, {"designs": [[0.12345] * 999_000]}, path=BATCH
    ),
}
