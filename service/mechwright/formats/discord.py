"""A Discord message body, for any bot or webhook to send as it is."""

from typing import Any

from mechwright.core.evaluation.report import Report
from mechwright.core.output import json_bytes
from mechwright.core.results.sheet import Table, Track
from mechwright.formats import wording
from mechwright.formats.discord_message import Section, escape, labelled, message
from mechwright.formats.format import Format, Options

_LEGAL = 0x2E7D32
_ILLEGAL = 0xC62828


def report_message(report: Report) -> dict[str, Any]:
    sheet = report.sheet()
    sections = [
        *(figure_section(label, value) for label, value in wording.headlines(sheet)),
        findings_section(report),
        table_section(wording.attack_table(sheet)),
        *(_tracks_section(*group) for group in wording.track_groups(sheet).items()),
        *map(table_section, sheet.tables),
        Section("Remarks", [escape(remark) for remark in sheet.remarks]),
    ]
    return message_about(report, report.name, wording.summary(report, sheet), sections)


def message_about(report: Report, title: str, lead: str, sections: list[Section]) -> dict[str, Any]:
    """A message with the report's verdict, in words and in colour, and its system's credit."""
    lines = [escape(lead), f"**{wording.verdict(report)}**"]
    color = _LEGAL if report.valid else _ILLEGAL
    return message(title, lines, sections, wording.credit(report), color)


def figure_section(label: str, value: str) -> Section:
    return Section(label, [escape(value)], inline=True)


def _tracks_section(group: str, tracks: list[Track]) -> Section:
    return Section(group, [escape(wording.track_in_words(each)) for each in tracks], inline=True)


def findings_section(report: Report) -> Section:
    lines = [labelled(f"{label}:", text) for label, text in wording.brief_findings(report)]
    return Section("Findings", lines)


def table_section(table: Table) -> Section:
    lines = [labelled(*row) for row in wording.rows_in_words(table)]
    note = [escape(table.note)] if table.note and lines else []
    return Section(table.title, lines + note, detail=table.detail)


def _write(report: Report, options: Options) -> bytes:
    return json_bytes(report_message(report))


DISCORD = Format(
    "discord",
    "A message body, for a Discord bot or webhook to send.",
    "application/json",
    ".discord.json",
    _write,
)
