"""Requests made up from openapi.yaml get no 500, and answers that it describes."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.needs import ROOT

# Not negative_data_rejection, since the service takes looser spellings than the schemas give, nor
# positive_data_acceptance, since a made-up name fits a schema and is no part.
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


# The other phases try every combination of a design's keys and part ids, which takes many minutes.
@pytest.mark.parametrize(
    ("method", "phases"), [("GET", "examples,coverage,fuzzing"), ("POST", "fuzzing")]
)
def test_no_request_breaks_the_description(server, tmp_path, method, phases):
    command = [Path(sys.executable).with_name("schemathesis"), "run", ROOT / "openapi.yaml"]
    command += ["--url", server.url, "--checks", CHECKS, "--include-method", method]
    command += ["--phases", phases]
    command += ["--max-examples", "12", "--seed", "1", "--generation-database", "none"]
    command += ["--suppress-health-check", "all"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
