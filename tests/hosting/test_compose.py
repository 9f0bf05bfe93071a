import subprocess

import pytest
import yaml

from tests.support.needs import ROOT, program


@pytest.fixture(scope="module")
def services():
    command = [program("docker-compose"), "config"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]


def test_every_service_is_locked_down_and_checked(services):
    assert services.keys() == {"app", "nginx"}
    for service in services.values():
        assert service["read_only"]
        assert int(service["user"].partition(":")[0]) != 0
        assert "/healthz" in service["healthcheck"]["test"][-1]


def test_only_nginx_is_published_so_the_app_can_be_scaled(services):
    assert "ports" in services["nginx"]
    assert not {"ports", "container_name"} & services["app"].keys()


def test_the_files_that_it_names_are_there():
    """`docker-compose config` does not look."""
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    dockerfile = (ROOT / services["app"]["build"]["dockerfile"]).read_text().splitlines()
    copies = [line.split()[1:-1] for line in dockerfile if line.startswith("COPY")]
    names = [name for copy in copies if not copy[0].startswith("--from") for name in copy]
    names += [volume.partition(":")[0] for volume in services["nginx"]["volumes"]]
    assert "service" in names
    assert [name for name in names if not (ROOT / name).exists()] == []
