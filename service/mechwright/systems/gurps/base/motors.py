"""Step 1: drivetrains and arm motors."""

from collections.abc import Mapping
from typing import NamedTuple

from mechwright.core.numbers import Exact, product, ratio, show, total
from mechwright.systems.gurps.base.layout import Layout, Section
from mechwright.systems.gurps.base.lines import Factors, MachineryLine, machinery_line
from mechwright.systems.gurps.catalog.entries import Drivetrain, Machinery


class Motors(NamedTuple):
    """Their lines, by the location that they move."""

    drivetrains: dict[Section, MachineryLine]
    arm_motors: dict[Section, MachineryLine]


def drivetrains(
    layout: Layout, surcharges: Mapping[Section, Exact]
) -> dict[Section, MachineryLine]:
    """Limbs with one type of drivetrain share one, which is figured on their total power."""
    pools: dict[Drivetrain, list[Section]] = {}
    for section in layout.sections:
        if section.drivetrain:
            pools.setdefault(section.drivetrain, []).append(section)
    lines = {}
    for entry, sections in pools.items():
        pool_kw = total([section.spec.motive_kw or 0 for section in sections])
        limbs = sum([section.count for section in sections])
        by_limbs = entry.cost_by_limbs[:limbs][-1] if entry.cost_by_limbs else 1
        for section in sections:
            kw = ratio(section.spec.motive_kw or 0, section.count)
            share = ratio(kw, pool_kw)
            lines[section] = machinery_line(
                entry,
                layout.design.tl,
                name=f"{entry.name}, {show(kw)} kW",
                location=layout.home_of_drivetrain(section).name,
                count=section.count,
                at=f"{section.spec.at}/motive_kw",
                size=pool_kw,
                powered=kw,
                factors=_factors(
                    layout, section, share, by_limbs * surcharges.get(section, 1) * share
                ),
            )
    return lines


def arm_motors(layout: Layout, surcharges: Mapping[Section, Exact]) -> dict[Section, MachineryLine]:
    lines = {}
    for section in layout.sections:
        if st := section.spec.st:
            entry = layout.book.usual("arm-motor", Machinery)
            options = sorted(section.spec.motor_options, key=lambda option: option.id)
            size = product(*[option.size for option in options])
            cost = product(*[option.cost for option in options], surcharges.get(section, 1))
            lines[section] = machinery_line(
                entry,
                layout.design.tl,
                name=", ".join(
                    [entry.name, f"ST {st:,}", *[each.name.lower() for each in options]]
                ),
                location=section.name,
                count=section.count,
                at=f"{section.spec.at}/st",
                size=st,
                powered=st,
                factors=_factors(layout, section, size, cost),
                options=options,
            )
    return lines


def _factors(layout: Layout, section: Section, size: Exact, cost: Exact) -> Factors:
    return Factors(0 if section.spec.energy and layout.of_energy else size, size, cost)
