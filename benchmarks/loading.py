"""Our loader beside marshmallow's own `load`, on the same schemas and designs.

.venv/bin/python -m benchmarks.loading
"""

import time
from statistics import median
from timeit import Timer

from mechwright import data
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.envelope import ENVELOPE_KEYS
from mechwright.core.inputs.shapes import load, schema_of
from mechwright.pipeline import Settings
from mechwright.systems import system_by_id

DESIGNS = (("lorica", "karich"), ("lamtech", "barbican"), ("gurps-mecha", "transformer"))


def ratio(system: str, name: str) -> float:
    """marshmallow's CPU time over ours: the median of alternating rounds."""
    design = {k: v for k, v in data.example(system, name).items() if k not in ENVELOPE_KEYS}
    parts = Parts(Settings().catalog_for(system))
    schema = schema_of(type(load(system_by_id(system).design, design, parts=parts)))
    ours = Timer(lambda: schema.read(design, "", parts), timer=time.process_time)
    theirs = Timer(lambda: schema.load(design, parts=parts), timer=time.process_time)
    return median(theirs.timeit(50) / ours.timeit(50) for _ in range(21))


if __name__ == "__main__":
    print("| Design | marshmallow's CPU time, over ours |\n|---|---|")
    for system, name in DESIGNS:
        print(f"| {name} | {ratio(system, name):.1f} |")
