"""Coverage-guided fuzzing with atheris. It is not part of the suite: see docs/development.md.

    python tests/fuzz.py mtf|share|statblock|shorthand|state SEED_FOLDER -max_total_time=600

Any exception but a Problem stops it, and leaves the input in a crash-* file.
"""

import base64
import sys
import zlib
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["mechwright"]):
    import mechwright.systems.lamtech.files.mtf
    from mechwright import playing
    from mechwright.core.evaluation.document import Document
    from mechwright.core.output import json_bytes
    from mechwright.documents import MTF, STATBLOCK
    from mechwright.formats import ALL_FORMATS
    from mechwright.pipeline import Settings, evaluate_document
    from mechwright.reading.json_text import parse_json
    from mechwright.sharing import open_shared
    from mechwright.systems import SYSTEM_IDS, game_of

    SETTINGS = Settings()
    SETTINGS.catalogs.all()
    for system_id in SYSTEM_IDS:
        game_of(system_id)

HASHES = [bytes.fromhex(catalog.sha256)[:8] for catalog in SETTINGS.catalogs.all()]


def answer(read):
    try:
        json_bytes(evaluate_document(read(), SETTINGS).to_json())
    except mechwright.Problem as problem:
        json_bytes(problem.to_json())


def mtf(data):
    """As a file, and then that design's export."""

    def exported():
        report = evaluate_document(MTF.read(data, SETTINGS), SETTINGS)
        json_bytes(report.to_json())
        return MTF.read(ALL_FORMATS["mtf"].render(report, {}), SETTINGS)

    answer(exported)


def statblock(data):
    answer(lambda: STATBLOCK.read(data, SETTINGS))


def shorthand(data):
    """Each line is `key: text`. It goes to a design of each system, as that key or in its list."""
    pairs = [line.partition(": ")[::2] for line in data.decode(errors="replace").splitlines()]
    body = {"kind": "body", "components": [text for key, text in pairs if key == "components"]}
    pairs = [(key, text) for key, text in pairs if key != "components"]
    for design in (
        {"system": "lamtech", "name": "A", "tons": 50, "engine": 200, "equipment": []},
        {"system": "lorica", "name": "A", "structural_points": 50, "engine": 250, "weapons": []},
        {"system": "gurps-mecha", "name": "A", "tl": 9, "locations": [body]},
    ):
        for key, text in pairs:
            design[key] = [*design[key], text] if isinstance(design.get(key), list) else text
        answer(lambda design=design: Document(design))


def state(data):
    """A unit as JSON. It must play, and the state that it is given back must read as itself."""
    with suppress(mechwright.Problem):
        unit = parse_json(data)
        given = json_bytes(playing.status(unit, SETTINGS)["state"])
        try:
            again = playing.status(unit | {"state": parse_json(given)}, SETTINGS)["state"]
        except mechwright.Problem as problem:
            raise AssertionError(given) from problem
        assert json_bytes(again) == given
        playing.marked_report(unit, SETTINGS)
        json_bytes(playing.damage({"target": unit, "hits": [{"damage": 20}], "seed": 1}, SETTINGS))
        fight = {"attacker": unit, "target": unit, "range": 1}
        json_bytes(playing.odds(fight, SETTINGS))
        json_bytes(playing.attack(fight | {"seed": 1}, SETTINGS))


def share(data):
    """As a whole code, then under a good check as its bytes, then as the design inside one."""
    answer(lambda: open_shared(data.decode("latin-1"), SETTINGS))
    deflated = zlib.compress(data, 1, -15)
    for packed in (data, *(digest + deflated for digest in HASHES)):
        code = "mw1" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
        answer(lambda code=code: open_shared(f"{code}{zlib.crc32(code.encode()):08x}", SETTINGS))


if __name__ == "__main__":
    targets = {each.__name__: each for each in (mtf, share, statblock, shorthand, state)}
    atheris.Setup([sys.argv[0], *sys.argv[2:]], targets[sys.argv[1]])
    atheris.Fuzz()
