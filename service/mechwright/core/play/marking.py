"""A sheet with a unit's damage marked on it. Both name their figures as `stats` does."""

from dataclasses import replace

from mechwright.core.numbers import total
from mechwright.core.play.game import Unit
from mechwright.core.results.sheet import Bar, Condition, Figure, Sheet, Track
from mechwright.core.results.stat_paths import number_at


def marked(sheet: Sheet, unit: Unit) -> Sheet:
    status = unit.status()

    def figure(each: Figure) -> Figure:
        now = None if each.number is None else number_at(status, each.stat)
        return each if now in (None, each.number) else replace(each, damaged=now)

    def track(each: Track) -> Track:
        left = number_at(status, each.id)
        return each if left is None else replace(each, lost=each.points - int(left))

    def bar(each: Bar) -> Bar:
        left = total(number_at(status, path) or 0 for path in each.stats)
        return replace(each, lost=each.points - left) if each.stats else each

    return replace(
        sheet,
        figures=[figure(each) for each in sheet.figures],
        tracks=[track(each) for each in sheet.tracks],
        bars=[bar(each) for each in sheet.bars],
        condition=Condition(status.summary, status.destroyed, unit.state()),
    )
