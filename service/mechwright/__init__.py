"""Mechwright: stats, findings and a statblock for a mecha design."""

from collections.abc import Iterable, Mapping
from typing import Any

from mechwright.core.evaluation.report import SERVICE_VERSION as __version__  # noqa: N811
from mechwright.core.evaluation.report import Wanted
from mechwright.core.output import plain
from mechwright.core.problems import Problem
from mechwright.naming import evaluate_named
from mechwright.pipeline import Settings, default_versions, stat_paths

__all__ = ["Problem", "__version__", "evaluate"]


def evaluate(
    document: Mapping[str, Any] | str,
    *,
    explain: bool = False,
    waivers: bool = True,
    catalog: str | None = None,
    only: str | Iterable[str] | None = None,
    fixes: bool = True,
) -> dict[str, Any]:
    """The report that POST /v1/evaluate gives for `document`, with the same options.

    It may also be `{"mtf": text}`, `{"yaml": text}`, a share code or link, or an example's id.
    An illegal design has a report too. Raises `Problem` if the design cannot be evaluated.
    """
    defaults = default_versions([] if catalog is None else [catalog])
    paths = None if only is None else stat_paths([only] if isinstance(only, str) else only)
    wanted = Wanted(paths, explain, fixes)
    settings = Settings(default_versions=defaults, wanted=wanted, waivers=waivers)
    data = dict(document) if isinstance(document, Mapping) else document
    report: dict[str, Any] = plain(evaluate_named(data, settings).to_json())
    return report
