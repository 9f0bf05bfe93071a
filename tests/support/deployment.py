"""The shipped nginx configuration over two gunicorn replicas, all on loopback.

dnsmasq plays the part of Docker's DNS, which gives one name for every replica.
"""

import json
import re
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.support.needs import ROOT, program
from tests.support.server import Service, free_port, running, running_server, serving

HOSTS = ("127.0.0.2", "127.0.0.3")


class Deployment(NamedTuple):
    proxy: Service
    replicas: list[Service]


def _nginx_settings():
    """The environment that docker-compose.yml gives nginx when nothing is overridden."""
    compose = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
    environment = compose["services"]["nginx"]["environment"]
    return {name: re.sub(r"\$\{\w+:-(.*)\}", r"\1", value) for name, value in environment.items()}


def _replica_options():
    """What the image's command gives `serve`, but for the host."""
    command = json.loads((ROOT / "deploy" / "Dockerfile").read_text().rpartition("CMD")[2])
    assert command[:4] == ["mechwright", "serve", "--host", "0.0.0.0"]
    return command[4:]


@contextmanager
def deployed(**overrides):
    nginx, dnsmasq = program("nginx"), program("dnsmasq")
    with ExitStack() as stack:
        port = free_port()
        replicas = [
            stack.enter_context(running_server(*_replica_options(), host=host, port=port))
            for host in HOSTS
        ]
        dns_port = free_port()
        dns = [dnsmasq, "--no-daemon", "--conf-file=/dev/null", "--no-resolv", "--no-hosts"]
        dns += ["--bind-interfaces", "--listen-address=127.0.0.1", f"--port={dns_port}"]
        stack.enter_context(running([*dns, *(f"--host-record=app,{host}" for host in HOSTS)]))

        listen = f"127.0.0.1:{free_port()}"
        settings = _nginx_settings() | overrides
        settings |= {
            "MECHWRIGHT_LISTEN": listen,
            "MECHWRIGHT_RESOLVER": f"127.0.0.1:{dns_port}",
            "MECHWRIGHT_REPLICAS": f"app:{port}",
        }
        prefix = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        prefix.chmod(0o755)  # started by root, nginx's workers run as another user
        template = (ROOT / "deploy" / "nginx.conf.template").read_text()
        config = prefix / "nginx.conf"
        config.write_text(re.sub(r"\$\{(\w+)\}", lambda name: settings[name[1]], template))
        command = [nginx, "-e", "stderr", "-p", prefix, "-c", config]
        yield Deployment(stack.enter_context(serving(command, f"http://{listen}")), replicas)
