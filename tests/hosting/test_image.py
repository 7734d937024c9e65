"""What can be checked of the image and the compose files without a Docker engine."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from ipaddress import ip_address, ip_network
from pathlib import Path

import pytest
import yaml

from tests.hosting.proxies import ROOT
from tests.support.server import eventually, free_port

FINAL_STAGE = (ROOT / "Dockerfile").read_text().replace("\\\n", " ").split("\nFROM ")[-1]
IMAGE = dict(re.findall(r"^([A-Z]+) (.*)", FINAL_STAGE, re.MULTILINE))


def compose(file):
    return yaml.safe_load(re.sub(r"\${SUBNET:-(.*?)}", r"\1", (ROOT / file).read_text()))


def test_the_images_user_serves_from_a_fresh_volume_and_passes_the_health_check():
    user, volume = IMAGE["USER"], IMAGE["VOLUME"]
    assert int(user) != 0
    assert FINAL_STAGE.index("\nRUN ") < FINAL_STAGE.index("\nVOLUME "), "a later change of owner is lost"
    assert compose("docker-compose.yml")["services"]["facedown"]["volumes"] == [f"data:{volume}"]
    make_volume = IMAGE["RUN"].split("&&")[-1]
    if os.geteuid() == 0:
        # It may read anything, since Python may lie in root's home, but write only what is its own.
        reading = ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
        become = ["setpriv", f"--reuid={user}", f"--regid={user}", "--clear-groups", *reading]
    else:
        become, user = [], os.geteuid()
        make_volume = re.sub(r"-[og] \d+", "", make_volume)

    with tempfile.TemporaryDirectory() as top:
        Path(top).chmod(0o755)
        folder = top + volume
        subprocess.run(make_volume.replace(volume, folder), shell=True, check=True)
        environment = dict(pair.replace(volume, folder).split("=") for pair in shlex.split(IMAGE["ENV"]))
        environment |= {
            "PATH": f"{Path(sys.executable).parent}:{os.defpath}",
            "FACEDOWN_HOST": "127.0.0.1",
            "FACEDOWN_PORT": str(free_port()),
        }
        health_check = IMAGE["HEALTHCHECK"].split(" CMD ")[1]

        def healthy():
            return not subprocess.run(
                health_check, shell=True, env=environment, capture_output=True
            ).returncode

        assert not healthy()
        server = subprocess.Popen([*become, *yaml.safe_load(IMAGE["CMD"])], cwd=folder, env=environment)
        try:
            eventually(lambda: server.poll() is not None or healthy())
            assert healthy()
            assert Path(folder, "facedown.db").stat().st_uid == int(user)
        finally:
            server.terminate()
            assert server.wait() == 0


@pytest.mark.parametrize("file", ["docker-compose.yml", "docker-compose.cluster.yml"])
def test_compose_restarts_everything_and_believes_only_its_proxies(file):
    described = compose(file)
    services = described["services"]
    assert {service["restart"] for service in services.values()} == {"unless-stopped"}

    caddy = services["caddy"]["networks"]["default"]["ipv4_address"]
    [network] = described["networks"]["default"]["ipam"]["config"]
    assert ip_address(caddy) in ip_network(network["subnet"])
    assert ip_address(caddy) not in ip_network(network["ip_range"])

    # Docker's default pools: 172.17.0.0/16 to 172.31.0.0/16, and 192.168.0.0/16.
    pools = [*(f"172.{number}.0.0/16" for number in range(17, 32)), "192.168.0.0/16"]
    assert not [pool for pool in pools if ip_network(pool).overlaps(ip_network(network["subnet"]))]

    servers = {name: service for name, service in services.items() if "build" in service}
    caddyfile = (ROOT / services["caddy"]["volumes"][0].split(":")[0]).read_text()
    assert re.findall(rf"([\w-]+):{IMAGE['EXPOSE']}", caddyfile) == list(servers)
    proxies = [
        each["networks"]["default"]["ipv4_address"] for each in services.values() if "networks" in each
    ]
    trusted = {server["environment"]["FACEDOWN_TRUSTED_PROXIES"] for server in servers.values()}
    assert trusted == {",".join(proxies)}


def test_the_guide_names_the_gateway_and_the_server_asks_the_tunnel_where_it_listens():
    described = compose("docker-compose.yml")
    [network] = described["networks"]["default"]["ipam"]["config"]
    assert f"`{network['gateway']}`" in (ROOT / "docs/reference/proxies.md").read_text()
    tunnel, server = described["services"]["tunnel"], described["services"]["facedown"]
    port = re.search(r"--metrics 0.0.0.0:(\d+) ", tunnel["command"])[1]
    address = tunnel["networks"]["default"]["ipv4_address"]
    assert server["environment"]["FACEDOWN_TUNNEL_METRICS"] == f"http://{address}:{port}"
    assert tunnel["command"].endswith(f"--url http://facedown:{IMAGE['EXPOSE']}")
