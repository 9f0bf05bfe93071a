"""JUnit XML: one test case for each file."""

import re
from xml.etree import ElementTree

from click import unstyle

from mechwright.cli.printing import inert
from mechwright.cli.reports.repository import repository_path
from mechwright.cli.reports.text import heading
from mechwright.cli.results import Checked, Run
from mechwright.core.names import one_line

# Once control characters are gone, these are all that XML 1.0 still forbids.
_NOT_XML = re.compile("[\ufffe\uffff]")


def write(run: Run) -> str:
    failed = sum(not run.passes(file) for file in run.files)
    unreadable = run.counts["unreadable"]
    totals = {
        "name": "mechwright",
        "tests": str(len(run.files)),
        "failures": str(failed - unreadable),
        "errors": str(unreadable),
    }
    suites = ElementTree.Element("testsuites", totals)
    ElementTree.SubElement(suites, "testsuite", totals).extend(_case(run, f) for f in run.files)
    ElementTree.indent(suites)
    body = _NOT_XML.sub("\ufffd", ElementTree.tostring(suites, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _case(run: Run, file: Checked) -> ElementTree.Element:
    # Named by path: GitLab drops a case whose name repeats, and two mechs may share a name.
    path = one_line(repository_path(file.path))
    case = ElementTree.Element("testcase", classname="mechwright", name=path, file=path)
    failing = [mark for mark in file.marks if run.fails(mark)]
    others = [mark for mark in run.listed(file) if not run.fails(mark)]
    outcome = "error" if file.verdict == "unreadable" else "failure"
    for tag, marks in ((outcome, failing), ("system-out", others)):
        if marks:
            element = ElementTree.SubElement(case, tag)
            element.text = "\n".join(
                "\n  ".join([unstyle(heading(path, mark)), *map(inert, mark.remarks)])
                for mark in marks
            )
    if failing:
        case.set("line", str(failing[0].span.line))
        case[0].attrib |= {"type": failing[0].code, "message": one_line(failing[0].message)}
    return case
