"""A public address by a Cloudflare quick tunnel: the host's own cloudflared, or one in another container."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from facedown.hosting.listening import print_address
from facedown.logs import log
from facedown.web.addresses import Addresses

MISSING = (
    "--share needs Cloudflare's program cloudflared: install it with `brew install cloudflared`, "
    "`winget install Cloudflare.cloudflared`, or from https://github.com/cloudflare/cloudflared/releases"
)

# Not api.trycloudflare.com, which cloudflared names when it fails to get an address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
LOOK_UP_EVERY = 5
_FIRST_PAUSE, _LONGEST_PAUSE = 2, 300

_NOTES = (
    "It may take a few seconds to work. Anyone who has it can get in, and Cloudflare can read the traffic.",
    "It changes at each start. Old links and alerts then stop working, and players need a recovery link",
    "to get their seats back. For an address that lasts, see docs/hosting.md.",
)


def find_cloudflared() -> str | None:
    return shutil.which("cloudflared")


class Tunnel:
    def __init__(self, addresses: Addresses) -> None:
        self._addresses = addresses

    async def run(self, program: str, target: str) -> None:
        """Keeps cloudflared running until this is cancelled."""
        pause = _FIRST_PAUSE
        while True:
            last_line = await _run_once(program, target, self._use)
            pause = _FIRST_PAUSE if self._addresses.tunnel else min(2 * pause, _LONGEST_PAUSE)
            self._use(None)
            log.error("there is no tunnel: cloudflared has stopped", cause=last_line, retry_in_seconds=pause)
            await asyncio.sleep(pause)

    async def look_up(self, metrics_url: str) -> None:
        """Asks a cloudflared that runs elsewhere, and may not be running, for its address."""
        found = None
        import httpx  # late, since few servers need it

        async with httpx.AsyncClient(trust_env=False, timeout=2) as client:
            with suppress(httpx.HTTPError, ValueError, KeyError):
                answer = await client.get(f"{metrics_url.rstrip('/')}/quicktunnel")
                found = _ADDRESS.fullmatch(f"https://{answer.json()['hostname']}")
        self._use(found[0] if found else None)

    def _use(self, origin: str | None) -> None:
        before, self._addresses.tunnel = self._addresses.tunnel, origin
        if origin and origin != before:
            print_address("Friends anywhere can open", self._addresses.home_url(origin), *_NOTES)


async def _run_once(program: str, target: str, found: Callable[[str], None]) -> str:
    """Returns cloudflared's last line, if it never gave an address. Later ones may hold a room's code."""
    # A configuration file of the host's, for a tunnel of their own, would take the place of --url.
    command = [program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--url", target]
    tether, loop = _start_tethered(command), asyncio.get_running_loop()

    def read() -> str:  # in a thread, since the event loop on Windows has no pipes
        assert tether.stdout
        last_line = ""
        for line in tether.stdout:
            if address := _ADDRESS.search(line):
                loop.call_soon_threadsafe(found, address[0])
                deque(tether.stdout, maxlen=0)  # or it would stop once the pipe is full
                return ""
            last_line = line.strip()[:300] or last_line
        return last_line

    try:
        return await asyncio.to_thread(read)
    finally:
        assert tether.stdin
        tether.stdin.close()
        await asyncio.to_thread(tether.wait)


def _start_tethered(command: list[str]) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-m", "facedown.hosting.tether", *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
