"""`facedown serve`: runs the app in uvicorn, with the options that suit it, until it is told to stop."""

import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import ifaddr
import uvicorn
from sqlalchemy import Engine

from facedown import logs
from facedown.app import create_app
from facedown.hosting.listening import Listening, network_host, origin_of, print_address
from facedown.hosting.tunnel import MISSING, find_cloudflared
from facedown.players import identity
from facedown.settings import Settings
from facedown.store.drivers import name_of, reading
from facedown.store.startup import open_database

_MAX_HEAD_BYTES = 65536
_SEND_BUFFER_BYTES = 131_072
# Longer than a proxy keeps an idle connection (Caddy: 2 minutes), or it would send into one that is closing.
_KEEP_ALIVE_SECONDS = 130


class CannotStart(Exception):
    """The message is one line for the host."""


def serve(settings: Settings, greet: Callable[[str], None] | None = None) -> None:
    """`greet` is given the local origin, and takes the place of what the host is told."""
    logs.configure(settings.log_level, settings.log_format)
    _allow_many_sockets()
    # websockets reads this as it is imported. Its own limit is 8 KiB, which other apps' cookies can fill.
    os.environ.setdefault("WEBSOCKETS_MAX_LINE_LENGTH", str(_MAX_HEAD_BYTES))
    from facedown.web.meter import Meters

    cloudflared = find_cloudflared() if settings.share else None
    if settings.share and not cloudflared:
        raise CannotStart(MISSING)
    with _bind(settings.host, settings.port) as listener:
        listening = _listening(settings, listener, cloudflared)
        engine = open_database(settings.database)
        meters: Any = Meters(settings)  # uvicorn's types ask for classes, which it only calls
        config = uvicorn.Config(
            meters.around(create_app(settings, engine, listening)),
            # On Windows, the default loop closes the listener when one client resets (CPython issue 93821).
            loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
            lifespan="on",
            http=meters.http,
            h11_max_incomplete_event_size=_MAX_HEAD_BYTES,
            ws=meters.ws,
            ws_max_size=settings.max_frame_bytes,
            ws_ping_interval=settings.ping_every,
            ws_ping_timeout=max(settings.ping_every, 20),
            ws_per_message_deflate=False,  # it would more than double the CPU and the memory of a socket
            proxy_headers=bool(settings.proxies),
            forwarded_allow_ips=settings.proxies,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=5,
            log_config=None,
            access_log=False,
            server_header=False,
        )
        server = uvicorn.Server(config)

        def stop(*_: object) -> None:
            server.should_exit = True

        # uvicorn raises the signal again once it has stopped. With a handler, the exit status is still 0.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        _tune_gc()
        if greet:
            greet(listening.local)
        else:
            _greet(settings, listening)
            _name_database(engine)
        server.run([listener])


def _tune_gc() -> None:
    gc.collect()
    gc.freeze()  # what lives as long as the server need never be scanned again
    # A step makes no cycles, so this is more objects than thousands of steps hold while they await a commit.
    # Young objects are never left to pile up: to scan those of 3,000 new rooms at once takes a second.
    gc.set_threshold(150_000, 0, 20)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except (OSError, TypeError) as error:
        advice = {
            errno.EADDRINUSE: f"Port {port} is in use: stop what uses it, or choose another with --port.",
            errno.EACCES: f"This user may not open port {port}: choose one above 1023 with --port.",
        }.get(getattr(error, "errno", 0), f"{host} is no address of this machine: try --host 0.0.0.0.")
        raise CannotStart(advice) from None
    # Accepted sockets inherit it. asyncio would not set it on a listener that was made so.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # What a peer never reads would otherwise take megabytes of the system's memory for each connection.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    if sys.platform == "linux":
        # The system keeps it even once the connection is closed.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener


def _listening(settings: Settings, listener: socket.socket, cloudflared: str | None) -> Listening:
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    if not address.is_unspecified:
        return Listening(
            origin_of(host, port), None if address.is_loopback else origin_of(host, port), cloudflared
        )
    found = network_host(list(ifaddr.get_adapters())) if settings.network_links else None
    return Listening(origin_of("127.0.0.1", port), found and origin_of(found, port), cloudflared)


def _greet(settings: Settings, listening: Listening) -> None:
    url = settings.public_url or f"{listening.local}{settings.prefix}/"
    print(f"Facedown is ready at {url}", flush=True)
    if settings.share:
        print("Asking Cloudflare for a public address...", flush=True)
    elif settings.public_url:
        return
    elif listening.network:
        print_address("Others on your network can open", f"{listening.network}{settings.prefix}/")
    elif settings.host not in ("0.0.0.0", "::") and not settings.proxies:
        advice = "add --host 0.0.0.0 for others on your network, or --share for friends anywhere"
        print(f"Only this machine can open it: {advice}.", flush=True)


def _name_database(engine: Engine) -> None:
    with reading(engine) as connection:
        is_new = not identity.any_exist(connection)
    print(f"Matches are kept in {name_of(engine.url)}", flush=True)
    if is_new:
        print("That database is new. If you expected an earlier one, name it with --database.", flush=True)
