"""`facedown serve`: runs the app in uvicorn, with the options that suit it, until it is told to stop."""

import errno
import gc
import signal
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import uvicorn

from facedown import logs
from facedown.settings import Settings
from facedown.store.startup import open_database
from facedown.web.app import create_app

_MAX_HEAD_BYTES = 65536


class CannotListen(Exception):
    """The message is one line for the host."""


def serve(settings: Settings) -> None:
    logs.configure(settings.log_level, settings.log_format)
    _allow_many_sockets()
    with _bind(settings.host, settings.port) as listener:
        config = uvicorn.Config(
            create_app(settings, open_database(settings.database)),
            lifespan="on",
            http="h11",  # httptools takes a head of any length
            h11_max_incomplete_event_size=_MAX_HEAD_BYTES,
            ws="websockets-sansio",
            ws_max_size=settings.max_frame_bytes,
            ws_ping_interval=settings.ping_every,
            ws_ping_timeout=max(settings.ping_every, 20),
            ws_per_message_deflate=False,  # it would more than double the CPU and the memory of a socket
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=settings.trusted_proxies,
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
        print(_greeting(settings, listener), flush=True)
        server.run([listener])


def _tune_gc() -> None:
    gc.collect()
    gc.freeze()  # what lives as long as the server need never be scanned again
    # A step makes no cycles, so this is more objects than thousands of steps hold while they await a commit.
    gc.set_threshold(150_000)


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
        raise CannotListen(advice) from None
    if sys.platform == "linux":
        # Closing waits until all that was sent has been read, so a peer that never reads must be cut.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener


def _greeting(settings: Settings, listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    shown = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    url = settings.public_url or f"http://{shown}:{port}{settings.prefix}/"
    if address.is_loopback and not (settings.public_url or settings.trusted_proxies):
        return (
            f"Facedown is ready at {url}\nOnly this machine can open it. To let others in, add --host 0.0.0.0"
        )
    return f"Facedown is ready at {url}"
