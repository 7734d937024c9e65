"""Runs `facedown serve` in a thread, with its own clock, log and signal handlers.

Importing this module wraps the functions through which a server reaches what the whole process shares.
Only a server's threads see any difference, so the test's own time stays real.
"""

import builtins
import gc
import logging
import multiprocessing
import signal
import sys
import threading
import time
import traceback
from functools import cache, wraps
from multiprocessing.process import BaseProcess
from unittest.mock import patch

import uvicorn

from facedown import cli, logs
from tests.support.clock import Loop
from tests.support.forked import FORKS

_configure_logs, _print = logs.configure, print


class ServerThread(threading.Thread):
    def __init__(self, arguments, clock, log_file):
        super().__init__(name="server", daemon=True)
        self.owner = self
        self.arguments, self.clock, self.log_file = arguments, clock, log_file
        self.loop = self.log_level = None
        self.signal_handlers, self.children = {}, []
        self.begun = threading.Event()  # it has its loop and its signal handlers, or it has failed
        _log_formatter()

    def run(self):
        try:
            cli.app(self.arguments, standalone_mode=False)
        except (Exception, SystemExit):
            self.print(traceback.format_exc())
        finally:
            self.clock.loops.discard(self.loop)
            self.begun.set()

    def terminate(self):
        self.signal_handlers[signal.SIGTERM](signal.SIGTERM, None)

    def new_loop(self):
        self.loop = Loop()
        self.clock.loops.add(self.loop)
        self.begun.set()
        return self.loop

    def start_child(self, process, start=BaseProcess.start):
        start(process)
        self.children.append(process)

    def print(self, *values, file=None, **options):
        if file not in (None, sys.stdout, sys.stderr):
            _print(*values, file=file, **options)
            return
        with self.log_file.open("a", encoding="utf-8") as log:
            _print(*values, file=log, **options)

    def configure_logs(self, level, _style):
        self.log_level = getattr(logging, level.upper())

    def log(self, _logger, record):
        if record.levelno >= self.log_level:
            self.print(f"{_log_formatter().format(record)}\n", end="")


@cache
def _log_formatter():
    """structlog can be configured only once, so it passes on every line, and each server picks its own."""
    with patch.object(logging.root, "handlers", []):  # pytest's handlers are there
        _configure_logs("debug", "json")
        [handler] = logging.root.handlers
    logging.getLogger("facedown.client").setLevel(logging.WARNING)
    return handler.formatter


def _owner():
    return getattr(threading.current_thread(), "owner", None)


def _start_with_owner(thread, start=threading.Thread.start):
    vars(thread).setdefault("owner", _owner())
    start(thread)


def _replace_for_servers(holder, name, replacement):
    """In a server's threads, calls the replacement instead, with the ServerThread as its first argument."""
    usual = getattr(holder, name)

    @wraps(usual)
    def either(*arguments, **options):
        server = _owner()
        return replacement(server, *arguments, **options) if server else usual(*arguments, **options)

    # A built-in such as time.time does not become a method when a class keeps it, so neither may this.
    setattr(holder, name, either if isinstance(holder, type) else staticmethod(either))


threading.Thread.start = _start_with_owner
_replace_for_servers(time, "time", lambda server: server.clock.time())
_replace_for_servers(time, "monotonic", lambda server: server.clock.monotonic())
_replace_for_servers(uvicorn.Config, "get_loop_factory", lambda server, _: server.new_loop)
_replace_for_servers(signal, "signal", lambda server, *pair: server.signal_handlers.update([pair]))
_replace_for_servers(builtins, "print", ServerThread.print)
_replace_for_servers(logs, "configure", ServerThread.configure_logs)
_replace_for_servers(logging.Logger, "callHandlers", ServerThread.log)
_replace_for_servers(multiprocessing, "get_context", lambda *_: FORKS)
_replace_for_servers(BaseProcess, "start", ServerThread.start_child)
for tuning in ("collect", "freeze", "set_threshold"):
    _replace_for_servers(gc, tuning, lambda *_: None)
