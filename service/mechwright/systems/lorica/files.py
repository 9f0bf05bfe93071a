"""Reading a statblock, which is the only form that the game's published mechs have.

It names no engine and no SAMD, so those are worked back from its Move, cost and missile defense.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations_with_replacement, islice, product
from typing import Any, NamedTuple

from mechwright.core import limits
from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.document import Document
from mechwright.core.evaluation.shorthand import readings
from mechwright.core.inputs.scalars import number, whole
from mechwright.core.inputs.shapes import load
from mechwright.core.names import fold, is_slip_for, listed, one_line, quoted
from mechwright.core.numbers import Exact, show
from mechwright.core.problems import UNREADABLE, WRONG_SHAPE, Flaw, Problem
from mechwright.core.results.findings import Fault, RuleSet
from mechwright.reading.text import decode, position
from mechwright.systems.lorica.catalog import Engine, Samd, Shield, Weapon
from mechwright.systems.lorica.document import LoricaDesign, Mount
from mechwright.systems.lorica.mech import Mech
from mechwright.systems.lorica.shorthand import Attack, shield_bonus

_HEAD = re.compile(r"(?:Name ?: ?)?(.*?)[ ;,:]{0,3}\b(?=SP:? ?\d+ ?; ?AC\b)", re.IGNORECASE)
_CLAUSE = re.compile(r"(SP|AC|Atk|Attacks?|Move|MV|Save|Cost|Special)(?![a-z]) ?:? ?(.*)", re.I)
_KEYS = {"attack": "atk", "attacks": "atk", "mv": "move"}
# A comma between attacks, and not one within brackets.
_BETWEEN_ATTACKS = re.compile(r" ?,(?![^()]*\)) ?")
_COST = re.compile(r"(\d{1,3}(?:[, ]\d{3})+|\d+)(\.\d+)? ?(?:credits?|kr|cr)?", re.IGNORECASE)
_DEFENSE = re.compile(
    r"(?<!\d)(\d{1,13}) ?(?:points? |pts )?(?:of )?missi?le defen[sc]e"
    r"|missi?le defen[sc]e:? (\d{1,13})(?: points?)?",
    re.IGNORECASE,
)
_MOST_SAMDS = 12
_MOST_COMPARTMENTS = 10
_MOST_SAMD_SETS = 20_000
_MOST_BUILDS = 1000
_MOST_ATTACKS = 50
_RULING = "Our ruling: a statblock's engine is the one that gives its Move and cost"


class Stated(NamedTuple):
    move: int
    cost: Exact | None


class Reading(NamedTuple):
    stated: Stated
    # The builds that come nearest to what is stated. The first is taken.
    builds: Sequence[Mech]
    left_out: str


rules = RuleSet[Reading]("lorica")


@rules.warning("statblock-ambiguous", _RULING)
def statblock_ambiguous(reading: Reading) -> Iterator[Fault]:
    """Several engines give what a statblock states. The cheapest was taken."""
    first, *others = dict.fromkeys(one_line(each.design.engine.name) for each in reading.builds)
    if others:
        message = f"It was given {first}, but {listed(others)} would fit the statblock as well."
        yield Fault(message, "/engine")


@rules.warning("statblock-differs", _RULING)
def statblock_differs(reading: Reading) -> Iterator[Fault]:
    """No engine of the catalog gives a statblock's Move and cost. The nearest was taken."""
    (move, cost), mech = reading.stated, reading.builds[0]
    figures = {"Move": (move, mech.move), "a cost of": (cost, mech.cost)}
    for what, (stated, built) in figures.items():
        if stated is not None and stated != built:
            yield Fault(
                f"The statblock states {what} {show(stated)}. The nearest engine, "
                f"{one_line(mech.design.engine.name)}, gives {show(built)}, and that counts.",
                "/engine",
            )


@rules.note("statblock-special", "Our ruling: missile defense is the one special that has parts")
def statblock_special(reading: Reading) -> Iterator[Fault]:
    """A statblock has a special ability that no part gives. It is kept in the notes."""
    if reading.left_out:
        yield Fault(f"No part gives {quoted(reading.left_out)}, so it changes no stat.", "/notes")


def parse_statblock(raw: bytes, catalog: Catalog) -> Document:
    text = decode(raw)
    line, _ = position(text, len(text) - len(text.lstrip()))
    try:
        data, reading = _read(" ".join(text.split()), Parts(catalog))
    except Problem as problem:
        placed = (Flaw(f.code, f.detail, "", line, None, f.suggestions) for f in problem.flaws)
        raise Problem(problem.status, *placed) from None
    return Document(data, {"": line}, rules.check(reading))


def _read(text: str, parts: Parts) -> tuple[dict[str, Any], Reading]:
    name, clauses = _clauses(text)
    special = clauses.get("special", "")
    defense = sum(int(before or after) for before, after in _DEFENSE.findall(special))
    left_out = _DEFENSE.sub("", special).strip(" ,.")
    left_out = "" if fold(left_out) == "none" else left_out
    bare = LoricaDesign(name=name, structural_points=_figure(clauses, "sp", whole(least=1)))
    if shield := _shield(clauses["ac"], parts):
        bare = bare.but(shield=shield)
    bare = bare.but(weapons=_weapons(clauses.get("atk", ""), parts))
    stated = Stated(_figure(clauses, "move", whole()), _cost(clauses))
    builds = _nearest_builds(bare, stated, _samd_sets(defense, parts), parts)
    data = {"system": "lorica", **builds[0].design.to_json()}
    if fold(clauses.get("save", "")) not in ("", "perpilot", "aspilot"):
        data["pilot"] = {"save": _figure(clauses, "save", whole(least=1))}
    return data | ({"notes": left_out} if left_out else {}), Reading(stated, builds, left_out)


def _refused(code: str, detail: str, suggestions: Sequence[str] | None = None) -> Problem:
    status = UNREADABLE if code in ("syntax", "duplicate-key") else WRONG_SHAPE
    return Problem(status, Flaw(code, detail, suggestions=suggestions))


def _clauses(text: str) -> tuple[str, dict[str, str]]:
    head = _HEAD.match(text)
    if not head or not head[1]:
        raise _refused("syntax", "A statblock starts like this: Name: Karich SP 75; AC 1[18];")
    if len(re.findall(r"\bSP:? ?\d+ ?; ?AC\b", text, re.IGNORECASE)) > 1:
        raise _refused("duplicate-key", "This has several statblocks. Give each its own file.")
    clauses: dict[str, str] = {}
    for clause in filter(None, map(str.strip, text[head.end() :].rstrip(". ").split(";"))):
        if not (found := _CLAUSE.fullmatch(clause)):
            detail = f"{quoted(clause)} is none of SP, AC, Atk, Move, Save, Cost and Special."
            raise _refused("syntax", detail)
        key = _KEYS.get(found[1].lower(), found[1].lower())
        if key in clauses:
            raise _refused("duplicate-key", f"The statblock gives {found[1]} twice.")
        clauses[key] = found[2]
    if "move" not in clauses:
        raise _refused("missing-key", "The statblock has no Move, which is what tells its engine.")
    return head[1], clauses


def _figure(clauses: dict[str, str], key: str, field: Any) -> Any:
    try:
        return load(field, clauses[key])
    except Problem as problem:
        raise _refused(problem.flaws[0].code, f"The statblock's {key}: {problem}") from None


def _cost(clauses: dict[str, str]) -> Any:
    if "cost" not in clauses:
        return None
    found = _COST.fullmatch(clauses["cost"])
    plain = re.sub("[, ]", "", found[1]) + (found[2] or "") if found else clauses["cost"]
    return _figure({"cost": plain}, "cost", number())


def _shield(armor_class: str, parts: Parts) -> Shield | None:
    bonus = shield_bonus(armor_class, parts)
    shields = [each for each in parts.all(Shield) if each.bonus == bonus]
    if bonus != 0 and not shields:
        detail = f"No shield of catalog {parts.catalog.version} gives AC {quoted(armor_class)}."
        raise _refused("unknown-part", detail)
    return min(shields, key=parts.is_unpublished) if bonus else None


def _weapons(text: str, parts: Parts) -> tuple[Mount, ...]:
    attacks = [] if fold(text) in ("", "none") else _BETWEEN_ATTACKS.split(text)
    if len(attacks) > _MOST_ATTACKS:
        raise _refused("too-many", f"A statblock has {_MOST_ATTACKS} attacks at most.")
    return tuple(_mount(each, parts) for each in attacks)


def _mount(text: str, parts: Parts) -> Mount:
    attack = Attack.parse(text[: limits.PHRASE_CHARACTERS])
    count, found = attack.candidates(parts)
    if not found and attack.damage:
        # The figures tell the weapon, so its name may have a slip, as the author's "Lauchers" has.
        count, name = max(readings(attack.name), key=lambda reading: reading[0])
        alike = filter(attack.fits, parts.all(Weapon))
        found = [each for each in alike if is_slip_for(name, each.short_name or each.name)]
    if len(found) != 1:
        ids = [each.id for each in found[: limits.CHOICES_LISTED]]
        version = parts.catalog.version
        detail = f"is {listed(ids)}. Name one." if ids else f"is no weapon of catalog {version}."
        raise _refused("unknown-part", f"{quoted(text)} {detail}", ids)
    return _mounted(found[0], count)


def _mounted(armament: Any, count: int) -> Mount:
    return Mount(armament=armament, count=count) if count != 1 else Mount(armament=armament)


def _samd_sets(defense: int, parts: Parts) -> list[tuple[Mount, ...]]:
    """Each set of SAMDs that stops `defense` points, with the fewest first."""
    if not defense:
        return [()]
    samds = [each for each in parts.all(Samd) if 0 < each.missile_defense <= defense]
    sets = (combinations_with_replacement(samds, size) for size in range(1, _MOST_SAMDS + 1))
    found = [
        tuple(_mounted(samd, count) for samd, count in Counter(chosen).items())
        for chosen in islice(chain.from_iterable(sets), _MOST_SAMD_SETS)
        if sum([samd.missile_defense for samd in chosen]) == defense
    ]
    if not found:
        version = parts.catalog.version
        raise _refused("unknown-part", f"No SAMDs of catalog {version} stop {defense:,} points.")
    return found


def _nearest_builds(
    bare: LoricaDesign, stated: Stated, samd_sets: Sequence[tuple[Mount, ...]], parts: Parts
) -> list[Mech]:
    engines = sorted(parts.all(Engine), key=lambda each: (each.cost, each.id))
    if not engines:
        raise _refused("unknown-part", f"Catalog {parts.catalog.version} has no engine.")
    builds = [
        _seated(bare.but(engine=engine, weapons=bare.weapons + samds), stated.cost, parts)
        for samds, engine in islice(product(samd_sets, engines), _MOST_BUILDS)
    ]

    def miss(mech: Mech) -> tuple[int, Exact, int]:
        cost: Exact = (
            0 if stated.cost is None else max(mech.cost - stated.cost, stated.cost - mech.cost)
        )
        return abs(mech.move - stated.move), cost, mech.design.pilot_compartments

    least = min(map(miss, builds))
    return [mech for mech in builds if miss(mech) == least]


def _seated(design: LoricaDesign, cost: Exact | None, parts: Parts) -> Mech:
    """With one pilot compartment, unless the stated cost pays for just a few more."""
    mech = Mech(design, parts)
    if cost is not None and mech.rules.compartment_cost:
        more, rest = divmod(cost - mech.cost, mech.rules.compartment_cost)
        if 0 < more < _MOST_COMPARTMENTS and not rest:
            return Mech(design.but(pilot_compartments=1 + more), parts)
    return mech
