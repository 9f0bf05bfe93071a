"""Share codes."""

import base64
import hashlib
import json
import re
import zlib

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from mechwright.core import limits
from mechwright.core.problems import Problem
from mechwright.formats import FORMATS
from mechwright.reading import share_code
from tests.support.cases import examples, is_subset, karich
from tests.support.deployment import deployed
from tests.support.needs import ROOT
from tests.support.renderings import HOSTILE, named_throughout, noise, render
from tests.support.server import problem_in, running_server
from tests.support.spec import assert_described

GOLDEN = yaml.safe_load((ROOT / "tests" / "pins" / "share-codes.yaml").read_bytes())
LORICA_HASH = hashlib.sha256((ROOT / "catalogs" / "lorica" / "1.0.0.json").read_bytes()).digest()


def sealed(text):
    return f"{text}{zlib.crc32(text.encode()):08x}"


def by_the_manual(payload, catalog_hash=LORICA_HASH, prefix="mw1", after=b""):
    """A code made as docs/formats.md lays it out, without our encoder."""
    raw = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    packed = catalog_hash[:8] + zlib.compress(raw, wbits=-15) + after
    return sealed(prefix + base64.urlsafe_b64encode(packed).decode().rstrip("="))


def code_for(server, design, **params):
    answer = server.post("/v1/share", design, params=params)
    assert_described(answer, "post", "/v1/share")
    assert answer.status_code == 200, answer.text
    return answer.json()["code"]


@pytest.mark.parametrize("golden", GOLDEN, ids=lambda each: each["name"])
def test_code_of_an_earlier_release_still_opens(server, golden):
    report = server.get(f"/v1/shared/{golden['code']}").json()
    assert is_subset(golden["report"], report), report


@pytest.mark.parametrize(
    "design", [*examples().values(), named_throughout(HOSTILE)], ids=[*examples(), "hostile"]
)
def test_shared_design_gives_the_same_report_and_renderings(server, design):
    shared = server.post("/v1/share", design).json()
    assert re.fullmatch(r"[A-Za-z0-9_-]+", shared["code"])
    canonical = server.post("/v1/convert", design).json()
    assert server.get(shared["path"] + "/design").json() == canonical
    answer = server.get(shared["path"])
    assert_described(answer, "get", "/v1/shared/{code}")
    assert answer.json() == server.evaluate(canonical)
    assert answer.json()["stats"] == server.evaluate(design)["stats"]
    for format in FORMATS:
        assert server.get(f"{shared['path']}/{format}").text == render(canonical, format)


def test_code_made_by_the_manual_opens(server):
    assert server.get(f"/v1/shared/{by_the_manual(karich())}").json() == server.evaluate(karich())


def test_code_is_pinned_whatever_default_its_reader_has(server):
    code = code_for(server, karich(catalog=None), catalog="1.0.0")
    report = server.get(f"/v1/shared/{code}?catalog=1.1.0&explain=true&utm_source=x").json()
    assert report["catalog"]["version"] == "1.0.0"
    assert report["explanations"]["move"]["value"] == 8


def test_numbers_keep_every_digit(server):
    design = named_throughout("Fine")
    design["homebrew"][0]["tons"] = "123456789012.000000000001"
    assert (
        "123456789012.000000000001"
        in server.get(f"/v1/shared/{code_for(server, design)}/design").text
    )


def test_rendering_is_revalidated_by_its_tag(server):
    path = f"/v1/shared/{code_for(server, karich())}/text"
    tag = server.get(path).headers["ETag"]
    assert server.get(path, headers={"If-None-Match": tag}).status_code == 304


@pytest.mark.slow
def test_longest_code_passes_the_proxy_and_the_server_with_the_longest_query():
    with deployed() as (proxy, _):
        fits, too_long = 0, 20_000
        while too_long - fits > 1:
            length = (fits + too_long) // 2
            ok = proxy.post("/v1/share", karich(notes=noise(length))).ok
            fits, too_long = (length, too_long) if ok else (fits, length)
        code = code_for(proxy, karich(notes=noise(fits)))
        assert limits.SHARE_CODE_CHARACTERS - 5 < len(code) <= limits.SHARE_CODE_CHARACTERS
        query = "game_system=swords-wizardry&core_version=999.9999.9999&waivers=false&explain=false"
        assert proxy.get(f"/v1/shared/{code}/foundry-actor?{query}").json()["name"] == "Karich"
        [error] = problem_in(proxy.post("/v1/share", karich(notes=noise(too_long))), 413)
        assert "too large for a link" in error["detail"]


def test_every_slip_of_one_character_and_every_cut_is_refused():
    code = by_the_manual(karich())
    slips = [code[:i] + ("b" if code[i] == "a" else "a") + code[i + 1 :] for i in range(len(code))]
    for damaged in (*slips, *(code[:i] for i in range(len(code))), code + ".", code.lower()):
        with pytest.raises(Problem, match="damaged"):
            share_code.decode(damaged)


@pytest.mark.parametrize(
    ("code", "status", "flaw"),
    [
        (by_the_manual(karich())[:-1], 400, "damaged-code"),
        ("caf%C3%A9", 400, "damaged-code"),
        (sealed("mw1A"), 400, "damaged-code"),
        (sealed(by_the_manual(karich())[:-20]), 400, "damaged-code"),
        (by_the_manual(karich(), after=b"more"), 400, "damaged-code"),
        (by_the_manual([]), 400, "damaged-code"),
        (by_the_manual(karich(catalog=None)), 400, "damaged-code"),
        (by_the_manual(b"\xff"), 400, "bad-encoding"),
        (by_the_manual(b"[" * 100_000), 400, "too-deep"),
        (by_the_manual(karich(), prefix="mw2"), 400, "unknown-code-format"),
        (by_the_manual(b" " * 5_000_000), 413, "too-large"),
        ("mw1" + "a" * 7900, 413, "too-large"),
        (by_the_manual(karich(system=["lorica"])), 422, "unknown-system"),
        (by_the_manual(karich(catalog="club-1.0.0")), 422, "unknown-catalog"),
        (by_the_manual(karich(), bytes(8)), 422, "catalog-mismatch"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_code_is_refused(server, code, status, flaw):
    for path in (f"/v1/shared/{code}", f"/v1/shared/{code}/design"):
        assert problem_in(server.get(path), status)[0]["code"] == flaw


def test_design_may_expand_to_the_limit_and_no_further():
    at_limit = json.dumps(karich()).encode().ljust(limits.DESIGN_BYTES)
    assert share_code.decode(by_the_manual(at_limit)).design == karich()
    with pytest.raises(Problem, match="256 KiB"):
        share_code.decode(by_the_manual(at_limit + b" "))


@given(st.binary(min_size=1, max_size=60))
def test_noise_under_a_good_check_is_refused(server, packed):
    code = sealed("mw1" + base64.urlsafe_b64encode(packed).decode().rstrip("="))
    problem_in(server.get(f"/v1/shared/{code}"), 400)


def test_groups_catalog_that_was_edited_since_is_noticed(tmp_path):
    path = tmp_path / "lorica" / "club-1.0.0.json"
    path.parent.mkdir()
    catalog = {"system": "lorica", "version": "club-1.0.0", "extends": "1.0.0"}
    path.write_text(json.dumps(catalog))
    with running_server("--catalogs", str(tmp_path)) as before:
        code = code_for(before, karich(catalog="club-1.0.0"))
        assert before.get(f"/v1/shared/{code}").json()["valid"]
    engine = {"id": "engine-2000", "kind": "engine", "name": "E", "tons": 1, "cost": 1, "rating": 1}
    path.write_text(json.dumps(catalog | {"entries": [engine]}))
    with running_server("--catalogs", str(tmp_path)) as after:
        [error] = problem_in(after.get(f"/v1/shared/{code}"), 422)
    assert error["code"] == "catalog-mismatch"
    assert "club-1.0.0" in error["detail"]
