"""Counting, grouping and removing a design's mounts, as several rules do."""

from collections.abc import Sequence

from mechwright.core.results.findings import Operation, removing, setting
from mechwright.systems.lamtech.document import Mount


def count_of(mounts: Sequence[Mount]) -> int:
    return sum([mount.count for mount in mounts])


def removing_the_last(count: int, mounts: Sequence[Mount]) -> list[Operation]:
    patch = []
    for mount in reversed(mounts):
        if count >= mount.count:
            patch.append(removing(mount.at))
        elif count > 0:
            patch.append(setting(f"{mount.at}/count", mount.count - count))
        count -= mount.count
    return patch


def by_location(mounts: Sequence[Mount]) -> dict[str, list[Mount]]:
    groups: dict[str, list[Mount]] = {}
    for mount in mounts:
        groups.setdefault(mount.location, []).append(mount)
    return groups
