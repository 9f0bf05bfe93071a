"""An installed copy works in a clean environment, away from the checkout."""

import json
import os
import re
import subprocess
import sys

import pytest

from mechwright.formats import FORMATS
from mechwright.systems import SYSTEM_IDS
from tests.support.needs import ROOT, program
from tests.support.server import free_port, serving


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "venv", folder / "venv")
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def command(request, environment):
    pip = environment / "venv" / "bin" / "pip"
    if request.param == "wheel":
        run(pip, "wheel", "--no-deps", "--wheel-dir", environment, ROOT)
        [source] = environment.glob("*.whl")
    else:
        program("git")
        if not (ROOT / ".git").exists():
            pytest.skip("needs a git checkout")
        source = f"git+{ROOT.as_uri()}"
    run(pip, "uninstall", "--yes", "mechwright")
    run(pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", source)
    return environment / "venv" / "bin" / "mechwright"


def test_it_serves_and_runs_each_job(command, tmp_path):
    port = str(free_port())
    clean = {"cwd": tmp_path, "env": {"PATH": os.defpath}}
    with serving([command, "serve", "--port", port], f"http://127.0.0.1:{port}", **clean) as server:
        for page in ("/", "/docs"):
            links = re.findall(r'(?:src|href)="(?!#|data:)([^"]+)"', server.get(page).text)
            assert links
            assert all(server.get("/" + link.lstrip("./")).ok for link in links), links
        assert server.get("/openapi.yaml").text.startswith("# Generated")
        for system in SYSTEM_IDS:
            [example, *_] = server.get(f"/v1/systems/{system}/examples").json()["examples"]
            assert server.evaluate(example["design"])["valid"]
            assert all(server.post(f"/v1/render/{name}", example["design"]).ok for name in FORMATS)
            saved = server.get(f"/v1/systems/{system}/examples/{example['name']}").content
            (tmp_path / f"{system}.json").write_bytes(saved)
    assert "3 designs" in run(command, "check", ".", **clean)
    run(command, "gallery", ".", "-o", "site", **clean)
    assert example["design"]["name"] in (tmp_path / "site" / "index.html").read_text(
        encoding="utf-8"
    )
    assert "Hastatus" in run(command, "duel", "lorica/karich", "lorica/hastatus", **clean)
    assert "Kestrel" in run(command, "duel", "lamtech/kestrel", "lamtech/springald", **clean)
    request = {
        "start": {"system": "lorica", "name": "Lancer"},
        "require": {"cost": {"max": 900000}},
    }
    found = run(command, "design", "-", input=json.dumps(request), **clean)
    assert "1 legal" in run(command, "check", "-", input=found, **clean)
