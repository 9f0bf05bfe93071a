"""A record sheet to print: one page of HTML that has no script and loads nothing."""

from mechwright.core.evaluation.report import Report
from mechwright.formats.format import Format, Options


def _write(report: Report, options: Options) -> bytes:
    # Imported here so that the command line starts quickly for the other formats.
    from mechwright.formats.html.page import record_sheet

    return record_sheet(report).encode()


HTML = Format(
    "html", "A record sheet to open in a browser, and print.", "text/html", ".html", _write
)
