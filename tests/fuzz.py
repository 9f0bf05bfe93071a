"""Coverage-guided fuzzing with atheris. It is not part of the suite: see docs/development.md.

    python tests/fuzz.py mtf|share|statblock|shorthand SEED_FOLDER -max_total_time=600

Any exception but a Problem stops it, and leaves the input in a crash-* file.
"""

import base64
import sys
import zlib

import atheris

with atheris.instrument_imports(include=["mechwright"]):
    import mechwright.systems.lamtech.files.mtf
    from mechwright.core.evaluation.document import Document
    from mechwright.core.output import json_bytes
    from mechwright.documents import MTF, STATBLOCK
    from mechwright.pipeline import Settings, evaluate_document
    from mechwright.sharing import open_shared

    SETTINGS = Settings()
    SETTINGS.catalogs.all()

HASHES = [bytes.fromhex(catalog.sha256)[:8] for catalog in SETTINGS.catalogs.all()]


def answer(read):
    try:
        json_bytes(evaluate_document(read(), SETTINGS).to_json())
    except mechwright.Problem as problem:
        json_bytes(problem.to_json())


def mtf(data):
    answer(lambda: MTF.read(data, SETTINGS))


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


def share(data):
    """As a whole code, then under a good check as its bytes, then as the design inside one."""
    answer(lambda: open_shared(data.decode("latin-1"), SETTINGS))
    deflated = zlib.compress(data, 1, -15)
    for packed in (data, *(digest + deflated for digest in HASHES)):
        code = "mw1" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
        answer(lambda code=code: open_shared(f"{code}{zlib.crc32(code.encode()):08x}", SETTINGS))


if __name__ == "__main__":
    targets = {each.__name__: each for each in (mtf, share, statblock, shorthand)}
    atheris.Setup([sys.argv[0], *sys.argv[2:]], targets[sys.argv[1]])
    atheris.Fuzz()
