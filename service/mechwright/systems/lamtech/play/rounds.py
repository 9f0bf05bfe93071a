"""Checks a plan of rounds for one design."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mechwright.core.evaluation import common_rules
from mechwright.core.evaluation.report import Report
from mechwright.core.results.findings import Finding, Fix, by_severity, is_valid
from mechwright.systems.lamtech.play.plan import Plan
from mechwright.systems.lamtech.play.round_rules import late_rules, rules, start_rules
from mechwright.systems.lamtech.play.turns import Game, Turn

DESIGN = "/design"


def check_rounds(report: Report, plan: Plan, *, waivers: bool) -> dict[str, Any]:
    """`report` is the design's, made with its waivers off: here they also cover the rounds."""
    mech = report.model
    game = Game(mech, plan.start_mode)
    waive = report.loaded.envelope.waive if waivers else ()
    at_start = start_rules.check((mech, plan))
    played = [(turn, rules.check(turn)) for turn in map(game.play, plan.rounds)]

    def found() -> list[Finding]:
        return [*at_start, *(finding for _, findings in played for finding in findings)]

    # Whether it gets away depends on the waivers, and the rounds after that have more to waive.
    common_rules.waive(found(), waive)
    disengaged = False
    for turn, findings in played:
        if disengaged:
            findings += late_rules.check(turn)
        disengaged = disengaged or (turn.move == "disengage" and is_valid(findings))
    unused = common_rules.waive([*report.findings, *found()], waive)
    everything = [*map(_under_design, [*report.findings, *unused]), *found()]
    return {
        **report.header(),
        "valid": is_valid(everything),
        "disengaged": disengaged,
        "rounds": [_round(turn, findings) for turn, findings in played],
        "ammunition_left": game.shots,
        "findings": [finding.to_json() for finding in by_severity(everything)],
    }


def _round(turn: Turn, findings: Sequence[Finding]) -> dict[str, Any]:
    attack, target = turn.modifiers
    return {
        "valid": is_valid(findings),
        "mode": turn.mode,
        "hexes": turn.hexes,
        **{f"{use}_power": amount for use, amount in turn.power.items()},
        "power_spent": turn.power_spent,
        "power_left": turn.mech.movement.power - turn.power_spent,
        "attack_modifier": attack,
        "target_modifier": target,
        "wings": turn.wings,
        "ammunition_left": turn.ammunition,
        "findings": [finding.to_json() for finding in by_severity(findings)],
    }


def _under_design(finding: Finding) -> Finding:
    fix = finding.fix
    if fix:
        fix = Fix(fix.description, [each | {"path": DESIGN + each["path"]} for each in fix.patch])
    return replace(finding, pointer=DESIGN + finding.pointer, remedy=fix)
