"""Roll20 macros for the default roll template, one to a line: the statblock, then each attack."""

import re
from collections.abc import Iterable, Iterator, Sequence

from mechwright.core.evaluation.report import Report
from mechwright.core.results.sheet import Attack, Sheet
from mechwright.formats import wording
from mechwright.formats.format import Format, Options

Row = tuple[str, str]

# Roll20 decodes entities when a macro is opened again, so live characters become look-alikes.
_LOOK_ALIKES = str.maketrans("{}[]=#*`<>&", "｛｝［］＝＃∗ˋ‹›＆")  # noqa: RUF001
# An armor class such as 1[18] is no link or roll, and an ampersand before a space is no entity.
_HARMLESS = re.compile(r"((?<=\d)\[-?\d+\](?!\()|&(?= ))")
# A chat card with more than these is no use at the table.
_MOST_FINDINGS = 10
_MOST_ROWS = 100


def _inert(text: str) -> str:
    pieces = _HARMLESS.split(wording.unlinked(text))
    pieces[::2] = [piece.translate(_LOOK_ALIKES) for piece in pieces[::2]]
    return "".join(pieces)


def _write(report: Report, options: Options) -> bytes:
    sheet = report.sheet()
    macros = [_statblock(report, sheet), *(_attack(report, each) for each in sheet.attacks)]
    return ("\n\n".join(macros) + "\n").encode()


def _statblock(report: Report, sheet: Sheet) -> str:
    left_out = [table.title for table in sheet.tables if table.detail and table.rows]
    rows = [
        ("Type", wording.summary(report, sheet)),
        ("Status", wording.verdict(report)),
        *wording.headlines(sheet),
        *_first(wording.brief_findings(report), _MOST_FINDINGS, "more finding", left_out),
        *_first([*_details(sheet)], _MOST_ROWS, "more row", left_out),
    ]
    if left_out:
        rows.append(("Left out", "; ".join(left_out)))
    safe = [(label, _inert(text)) for label, text in rows]
    # The credit is ours, and a notice's address must work.
    return _macro(report.name, [*safe, ("Rules", wording.credit(report))])


def _first(rows: Sequence[Row], most: int, noun: str, left_out: list[str]) -> Sequence[Row]:
    if len(rows) > most:
        left_out.append(wording.counted(len(rows) - most, noun))
    return rows[:most]


def _details(sheet: Sheet) -> Iterator[Row]:
    for attack in sheet.attacks:
        shots = "" if attack.shots is None else f" · Shots: {wording.shots(attack)}"
        yield wording.attack_name(attack), f"{wording.DAMAGE}: {attack.damage}{shots}"
    for group, tracks in wording.track_groups(sheet).items():
        yield group, " · ".join(map(wording.track_in_words, tracks))
    for table in sheet.tables:
        if not table.detail:
            for first, rest in wording.rows_in_words(table):
                yield f"{table.title}: {first}", rest
            if table.note:
                yield table.title, table.note
    for remark in sheet.remarks:
        yield "Remark", remark


def _attack(report: Report, attack: Attack) -> str:
    damage = _inert(attack.damage)
    if roll := attack.roll:
        damage = f"[[{roll}]] ({damage})" if wording.says_more(attack) else f"[[{roll}]]"
    details = {
        "Count": f"{attack.count} (roll for each)" if attack.count > 1 else "",
        "Condition": wording.lost(attack) if attack.lost else "",
        **wording.attack_details(attack),
        wording.NEEDS: wording.target_numbers(attack),
        "Status": "" if report.valid else wording.verdict(report),
    }
    rows = [("Attack", f"[[{attack.to_hit}]]"), ("Damage", damage)]
    if cluster := attack.cluster:
        rows.append((wording.CLUSTER, f"[[{cluster.roll}]] ({wording.hits_by_roll(cluster)})"))
    rows += [(label, _inert(text)) for label, text in details.items() if text]
    return _macro(f"{report.name}: {attack.name}", rows)


def _macro(name: str, rows: Iterable[Row]) -> str:
    """Each row is a plain label, and a value that is ready to send."""
    # Rows with one key would fold into one, and a key of digits alone would jump to the top.
    values = {"name": _inert(name)}
    for label, value in rows:
        key = _inert(label)
        while key in values or key.isdigit() or not key:
            key += wording.JOINER
        values[key] = value
    return "&{template:default} " + " ".join(f"{{{{{k}={v}}}}}" for k, v in values.items())


ROLL20 = Format(
    "roll20",
    "Roll20 macros, one to a line. Paste each into the chat, or save it as an ability.",
    "text/plain",
    ".roll20.txt",
    _write,
)
