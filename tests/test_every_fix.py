"""Every rule that can offer a fix has a case in which it does.

test_every_design.py applies the fixes of all cases, so between them no fix goes untried.
"""

import ast
from pathlib import Path

import pytest

import mechwright
from mechwright.core.results.findings import rules_of
from mechwright.systems import SYSTEM_IDS, system_by_id
from tests.support.cases import every_design


def functions_of(system):
    package = Path(mechwright.__file__).parent / "systems" / system.id.partition("-")[0]
    trees = (ast.parse(path.read_bytes()) for path in package.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def names_called(function):
    calls = [node for node in ast.walk(function) if isinstance(node, ast.Call)]
    later = [call.args[0] for call in calls if getattr(call.func, "id", None) == "partial"]
    callees = [call.func for call in calls] + later
    return {getattr(callee, "id", None) or getattr(callee, "attr", None) for callee in callees}


def rules_that_can_fix(system):
    """The rules whose code makes a `Fix`, itself or through other functions of its system."""
    functions, makers = functions_of(system), {"Fix"}
    while more := {each.name for each in functions if names_called(each) & makers} - makers:
        makers |= more
    declared = {
        f"{system.id}/{decorator.args[0].value}": function
        for function in functions
        for decorator in function.decorator_list
        if isinstance(decorator, ast.Call)
        and getattr(decorator.func, "attr", None) in ("error", "warning", "note")
    }
    assert declared.keys() == {rule.code for rule in rules_of(system.id) if "/" in rule.code}
    return {code for code, function in declared.items() if names_called(function) & makers}


@pytest.mark.parametrize("system_id", SYSTEM_IDS)
def test_every_rule_that_can_offer_a_fix_does_so_in_some_case(system_id):
    offered = {
        finding["code"]
        for design in every_design().values()
        if design["system"] == system_id
        for finding in mechwright.evaluate(design)["findings"]
        if "fix" in finding
    }
    assert offered
    assert offered == rules_that_can_fix(system_by_id(system_id))
