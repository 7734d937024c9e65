"""Real nginx and Caddy on loopback, running the files in deploy/ with only names and ports changed."""

import os
import shutil
import ssl
import subprocess
from pathlib import Path

import httpx

from tests.support.server import PATIENCE, eventually, free_port

ROOT = Path(__file__).parents[2]

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    uwsgi_temp_path temp;
    scgi_temp_path temp;
    proxy_read_timeout {read_timeout}s;
    server {{
        listen 127.0.0.1:{port};
        {site}
    }}
}}
"""

# HTTPS from an authority of the test's own, which nothing else on the machine is told to trust.
CADDY = """
{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
}
"""


def deployed(file, names):
    text = (ROOT / "deploy" / file).read_text()
    for name, ours in names.items():
        assert name in text
        text = text.replace(name, ours)
    return text


class Proxy:
    """Has the `url` and `http` of a server, so that players can go through it."""

    def __init__(self, folder, scheme, path):
        self.port = free_port()
        self.folder = folder / f"proxy-{self.port}"
        self.folder.mkdir()
        self.origin = f"{scheme}://127.0.0.1:{self.port}"
        self.url = self.origin + path
        self.authority = None

    def client(self, address="127.0.0.1"):
        """A visitor from that loopback address."""
        trusted = ssl.create_default_context(cafile=self.authority)
        transport = httpx.HTTPTransport(verify=trusted, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, timeout=PATIENCE, trust_env=False)

    def __enter__(self):
        program = shutil.which(self.command[0], path=f"{os.environ['PATH']}:/usr/sbin")
        assert program, f"{self.command[0]} is not installed: run scripts/test.py"
        home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        log = self.folder / "log"
        with log.open("wb") as output:
            self.process = subprocess.Popen(
                [program, *self.command[1:]], cwd=self.folder, env=home, stdout=output, stderr=output
            )

        def is_up():
            assert self.process.poll() is None, log.read_text()
            try:
                with self.client() as http:
                    return http.get("/healthz").is_success
            except (httpx.TransportError, OSError):  # the authority's file comes late, too
                return False

        try:
            eventually(is_up)
        except BaseException:
            self.process.kill()
            raise
        self.http = self.client()
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.kill()
        self.process.wait()


class Nginx(Proxy):
    def __init__(self, folder, file, names, path="", read_timeout=60):
        super().__init__(folder, "http", path)
        text = NGINX.format(port=self.port, read_timeout=read_timeout, site=deployed(f"nginx/{file}", names))
        (self.folder / "nginx.conf").write_text(text)
        self.command = ["nginx", "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]


class Caddy(Proxy):
    def __init__(self, folder, file, names, path="", domain="example.org"):
        super().__init__(folder, "https", path)
        site = deployed(f"caddy/{file}", {**names, domain: self.origin})
        (self.folder / "Caddyfile").write_text(CADDY + site)
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        self.command = ["caddy", "run", "--config", "Caddyfile"]
