"""A public address by a Cloudflare quick tunnel: the host's own cloudflared, or one in another container."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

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
# Cloudflare forgets a quick tunnel that was cut off for long, and cloudflared then tries it for ever.
_DEAD_AFTER = 45

_NOTES = (
    "Anyone who has it can get in, and Cloudflare can read the traffic.",
    "It changes at each start. For an address that lasts, see docs/hosting.md.",
)


def find_cloudflared() -> str | None:
    return shutil.which("cloudflared")


class Tunnel:
    """cloudflared gives its address before it has connected, so that is used only while it is ready."""

    def __init__(self, addresses: Addresses) -> None:
        self._addresses = addresses
        self._given: str | None = None  # by the cloudflared that now runs
        self._has_worked = False

    async def run(self, program: str, target: str) -> None:
        """Keeps cloudflared running and connected, until this is cancelled."""
        pause = _FIRST_PAUSE
        while True:
            self._given, self._has_worked, metrics = None, False, _free_address()
            running = asyncio.create_task(_run_once(program, target, metrics, self._note_address))
            try:
                await self._watch(f"http://{metrics}", running)
            finally:
                running.cancel()
                await asyncio.wait([running])
            self._use(None)
            cause = (
                "it can't reach Cloudflare" if running.cancelled() else running.result() or "it has stopped"
            )
            pause = _FIRST_PAUSE if self._has_worked else min(2 * pause, _LONGEST_PAUSE)
            log.error("there is no tunnel: cloudflared is started again", cause=cause, in_seconds=pause)
            await asyncio.sleep(pause)

    async def look_up(self, metrics_url: str) -> None:
        """Asks a cloudflared that runs elsewhere, and may not be running, for its address."""
        base, found = metrics_url.rstrip("/"), None
        if await _ask(f"{base}/ready") is not None:
            found = _ADDRESS.fullmatch(f"https://{(await _ask(f'{base}/quicktunnel') or {}).get('hostname')}")
        self._use(found[0] if found else None)

    async def _watch(self, metrics_url: str, running: "asyncio.Task[str]") -> None:
        """Returns once cloudflared has stopped, or has been cut off for too long."""
        ready_at = time.monotonic()
        while not running.done() and time.monotonic() - ready_at < _DEAD_AFTER:
            ready = self._given and await _ask(f"{metrics_url}/ready") is not None
            self._use(self._given if ready else None)
            if ready:
                ready_at, self._has_worked = time.monotonic(), True
            await asyncio.wait([running], timeout=LOOK_UP_EVERY if ready else 0.5)

    def _note_address(self, origin: str) -> None:
        self._given = origin

    def _use(self, origin: str | None) -> None:
        before, self._addresses.tunnel = self._addresses.tunnel, origin
        if origin and origin != before:
            print_address("Friends anywhere can open", self._addresses.home_url(origin), *_NOTES)
        elif before and not origin:
            print("The public address has stopped working. It is printed again once one works.", flush=True)


def _free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"127.0.0.1:{probe.getsockname()[1]}"


async def _ask(url: str) -> dict[str, Any] | None:
    import httpx  # late, since few servers need it

    # It is plain HTTP, and loading the certificates would hold up the event loop.
    async with httpx.AsyncClient(trust_env=False, timeout=2, verify=False) as client:
        with suppress(httpx.HTTPError, ValueError, TypeError):
            return dict((await client.get(url)).raise_for_status().json())
    return None


async def _run_once(program: str, target: str, metrics: str, found: Callable[[str], None]) -> str:
    """Returns cloudflared's last line, if it never gave an address. Later ones may hold a room's code."""
    # A configuration file of the host's, for a tunnel of their own, would take the place of --url.
    command = [program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--metrics", metrics]
    # A quick tunnel would otherwise try only QUIC, and many networks block UDP.
    command += ["--protocol", "http2", "--url", target]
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
