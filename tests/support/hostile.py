"""Input that is past a limit, or within them and made to be slow.

The tests check the status of each. The benchmark measures its time and memory.
"""

import base64
import json
import zlib
from typing import NamedTuple

from mechwright.formats import FORMATS
from mechwright.pipeline import Settings
from tests.support.cases import karich
from tests.support.hostile_designs import (
    WIDE,
    arsenal,
    combiner,
    cores,
    kestrel,
    many_rays,
    motive_arms,
    name_of,
    racks,
    transformer,
    walker,
    weightless_engines,
)
from tests.support.needs import ROOT
from tests.support.spec import spec

KIB = 1024
JSON, YAML = "application/json", "application/yaml"
MTF, STATBLOCK = "text/x-mtf", "text/x-lorica"


class Attempt(NamedTuple):
    # None if it depends on the design.
    status: int | None
    body: object
    media_type: str = JSON
    path: str = "/v1/evaluate"

    @property
    def text(self):
        return (
            self.body
            if isinstance(self.body, str)
            else json.dumps(self.body, separators=",:", ensure_ascii=False)
        )

    @property
    def is_heavy(self):
        operation = spec()["paths"].get(self.path.partition("?")[0], {}).get("post")
        return bool(operation) and "503" in operation["responses"]

    def send(self, server, **options):
        if self.body is None:
            return server.get(self.path, **options)
        headers = {"Content-Type": self.media_type}
        return server.post(self.path, data=self.text.encode(), headers=headers, **options)


def rounds(count, design=None, fire=("medium-laser", "srm-6") * 20):
    turn = {"move": {"kind": "ground", "hexes": 99}, "fire": list(fire)}
    return {"design": design or kestrel(), "rounds": [turn] * count}


def code_for(text, system="lorica"):
    digest = bytes.fromhex(Settings().catalog_for(system, "1.0.0").sha256)[:8]
    packed = digest + zlib.compress(text, 9, -15)
    code = "mw1" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{code}{zlib.crc32(code.encode()):08x}"


def shared(design):
    return code_for(json.dumps(design, ensure_ascii=False).encode(), design["system"])


def mtf_with(lines):
    text = (ROOT / "tests" / "lamtech" / "mtf" / "mangonel.mtf").read_text()
    return text.replace("Left Arm:\n", "Left Arm:\n" + lines)


def unknown_names(count):
    return [{"id": f"unheard-of gun {n}", "location": "head"} for n in range(count)]


def on_every_route(design):
    """By route: a request that may cost about a second, whatever the design."""
    unit, reach = {"design": design}, {"range": 1} if design["system"] == "lamtech" else {}
    fight = {"attacker": unit, "target": unit} | reach
    of_the_design = ["evaluate", "evaluate?explain=true", "convert", "share", "upgrade", "inspect"]
    bodies = dict.fromkeys([*of_the_design, *(f"render/{name}" for name in FORMATS)], design) | {
        "compare": {"designs": [design, f"{design['system']}/{ORDINARY[design['system']]}"]},
        "render/html?of=a-unit": unit,
        "play/status": unit,
        "play/odds": fight,
        "play/attack": fight | {"seed": 1},
        "play/damage": {"target": unit, "seed": 1, "hits": [{"damage": 1}] * 500},
        "lamtech/rounds": rounds(1000, design, fire=[]),
    }
    return {route: Attempt(None, body, path=f"/v1/{route}") for route, body in bodies.items()}


def waived_rounds():
    """A long reason, repeated in each of thousands of findings."""
    design = many_rays(30, 200, 1, power=500)
    codes = ("lamtech/power-overspent", "lamtech/weapon-not-mounted")
    design["waive"] = [{"code": code, "reason": WIDE * 1000} for code in codes]
    return rounds(1000, design, fire=[{"id": f"r{n}", "count": 2} for n in range(15)])


def leagues():
    claims = {f"power_table.ground.{n}": 0 for n in range(49)} | {"power_table": 0}
    return [{"name": name_of(n, 200), "expect": claims} for n in range(10)]


def long_errors():
    """A short code for a design with the longest errors."""
    return shared(karich(**{name_of(n, 1000): 0 for n in range(60)}))


def duel(unit, size, **more):
    sides = [[{"design": unit}] * size] * 2
    return Attempt(200, {"sides": sides, "trials": 100_000} | more, path="/v1/play/duel")


def roster(status, design, **more):
    return Attempt(status, {"designs": [design] * 1000} | more, path="/v1/roster")


def batch(design, query="", count=1000, **more):
    return Attempt(200, {"designs": [design] * count} | more, path=BATCH + query)


def design(start, **more):
    return Attempt(None, {"start": start} | more, path="/v1/design")


def opponents(member, **more):
    body = {"party": [member] * 8, "enemies": 8, "trials": 1000} | more
    return Attempt(None, body, path="/v1/opponents")


def edit(status, text, patch):
    return Attempt(status, {"text": text, "type": "yaml", "patch": patch}, path="/v1/edit")


ORDINARY = {"lorica": "karich", "lamtech": "barbican", "gurps-mecha": "walker"}
TOO_MUCH = {f"firepower.{reach}": {"min": 60} for reach in ("short", "medium", "long")} | {
    "walk": {"min": 6},
    "jump": {"min": 5},
    "armor_points": {"min": 250},
    "classic.cost": {"max": 9_000_000},
}
LONG_YAML = "system: lorica\nweapons:\n" + "- {a: b} # c\n" * 4500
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
    "an MTF file of unknown parts": lambda: Attempt(400, mtf_with("Odd Part\n" * 25_000), MTF),
    "an MTF file of 8 MB": lambda: Attempt(413, mtf_with("\n" * 8_000_000), MTF),
    "490 legs in 490 modes": lambda: Attempt(422, transformer(490, 490)),
    "200 members": lambda: Attempt(422, combiner(200)),
    "cores 20 deep": lambda: Attempt(422, cores(20)),
    "1,000 illegal rounds": lambda: Attempt(200, rounds(1000, fire=["ppc"] * 9), path=ROUNDS),
    "1,001 rounds": lambda: Attempt(422, rounds(1001, fire=[]), path=ROUNDS),
    "a share code that expands to 5 MB": lambda: Attempt(
        413, None, path="/v1/shared/" + code_for(b" " * 5000 * KIB)
    ),
    "a batch over 8 MiB": lambda: Attempt(413, " " * (8 * KIB * KIB + 1), path=BATCH),
    "a batch of 2 million values": lambda: Attempt(413, {"designs": [[0] * 2_000_000]}, path=BATCH),
    "a batch of 999,000 designs": lambda: Attempt(413, {"designs": [0.1] * 999_000}, path=BATCH),
    "a batch of one 8 MB design": lambda: Attempt(
        200, {"designs": [[0.12345] * 999_000]}, path=BATCH
    ),
    "a link to a report of 50 MB": lambda: Attempt(
        413, None, path="/v1/shared/" + shared(many_rays(250, 200, 1, power=1))
    ),
    "500 stats in `only`, explained": lambda: Attempt(
        413,
        many_rays(499, power=1),
        path="/v1/evaluate?explain=true&only=" + ",".join(["power_table"] * 500),
    ),
    "500 unknown parts in shorthand": lambda: Attempt(
        422, kestrel(equipment=[f"2 Odd Gun {n} (RA)" for n in range(500)])
    ),
    "a statblock of 8 KiB": lambda: Attempt(
        422, "Name: A SP 1; AC 1[18]; Move 8; Atk " + "2 Lasers (1d6), " * 500, STATBLOCK
    ),
    "1,000 rounds of long findings": lambda: Attempt(413, waived_rounds(), path=ROUNDS),
    "500 limits of 10 leagues": lambda: batch(
        many_rays(499, power=1), "?only=tons", 1, league=leagues()
    ),
    "a batch of 31 reports of 50 MB": lambda: batch(many_rays(200, 200, 1, power=1), count=31),
    "a roster of the longest columns": lambda: roster(
        413,
        shared(walker(motive_arms(190, 200))),
        columns=[f"locations.{name_of(n, 200)}.hp" for n in range(190)],
    ),
    "a roster of the longest errors": lambda: roster(413, long_errors()),
    "500 edits of 60 KB of YAML": lambda: edit(
        413, LONG_YAML, [{"op": "remove", "path": "/weapons/0"}] * 500
    ),
    "an edit of 4,500 comments": lambda: edit(
        200, LONG_YAML, [{"op": "remove", "path": "/weapons"}]
    ),
    "a long search of the library": lambda: Attempt(200, None, path="/v1/library?q=" + "a+b" * 66),
    "a long search for parts": lambda: Attempt(
        200, None, path="/v1/catalogs/lamtech/latest/entries?q=" + "l+" * 100
    ),
}

# Each is bounded by a count of work, and may take many seconds.
HEAVY = {
    "1,000 combiners, explained": lambda: batch("gurps-mecha/combiner-revised", "?explain=true"),
    "1,000 links to 100 modes": lambda: batch(shared(transformer(20, 100))),
    "1,000 links to 1,000 energy weapons": lambda: batch(shared(many_rays(20, copies=50))),
    "a duel of 16 Barbicans": lambda: duel("lamtech/barbican", 8),
    "a duel of 16 with 500 energy weapons": lambda: duel(many_rays(499), 8)._replace(status=None),
    "a duel of 16 with 250 racks": lambda: duel(racks(250), 8)._replace(status=None),
    "an exact duel with 500 guns": lambda: duel(arsenal(498, points=400), 1),
    "an exact duel with 500 large dice": lambda: duel(arsenal(498, 0, 2, "1d5000", 100), 1),
    "an exact duel of 2,200 points": lambda: duel(arsenal(1, points=2200), 1),
    "a duel of 16 with 40 long-range weapons": lambda: duel(
        many_rays(40, copies=1, long_range=100, power=0, damage=1), 8
    )._replace(status=None),
    "a duel of hits that land a point at a time": lambda: duel(
        racks(1, damage=10**6, group=1), 1
    )._replace(status=None),
    "a duel of 16 with 1,000 guns": lambda: duel(arsenal(498), 8)._replace(status=None),
    "a design for the most firepower": lambda: design({"system": "lamtech"}),
    "a design that cannot be met": lambda: design({"system": "lamtech"}, require=TOO_MUCH),
    "a design from 500 energy weapons": lambda: design(
        {"system": "lamtech", "homebrew": many_rays(499, tons=1)["homebrew"][:-1]}
    ),
    "a design from 500 engines": lambda: design(
        {"system": "lamtech", "homebrew": weightless_engines(500)}, maximize="firepower.long"
    ),
    "a design from 500 guns": lambda: design(
        {"system": "lorica", "homebrew": arsenal(498)["homebrew"]},
        require={"weapon_count": {"max": 500}},
    ),
    "a refit of 250 racks": lambda: design(racks(250), may_change=["extra_weapons", "armor"]),
    "opponents for 8 Barbicans": lambda: opponents("lamtech/barbican"),
    "opponents for 8 with 1,000 guns": lambda: opponents(
        arsenal(498), settings={"max_rounds": 1000}
    ),
}
