"""openapi.yaml gives a TypeScript client that knows each system's stats."""

import shutil
import subprocess

from tests.support.needs import ROOT, npm_package


def test_a_typed_use_of_each_system_compiles(tmp_path):
    shutil.copy(ROOT / "tests" / "js" / "typed_use.ts", tmp_path)
    for command in (
        [
            "node",
            npm_package("openapi-typescript") / "bin" / "cli.js",
            ROOT / "openapi.yaml",
            "--output",
            "mechwright.ts",
        ],
        [
            "node",
            npm_package("typescript") / "bin" / "tsc",
            "--strict",
            "--noEmit",
            "--target",
            "es2022",
            "typed_use.ts",
        ],
    ):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
