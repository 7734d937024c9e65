"""Real processes that start at once, because they are forked from one that has imported all of Facedown."""

import multiprocessing
import os
import runpy
import sys
from importlib.util import find_spec
from pathlib import Path

FORKS = multiprocessing.get_context("forkserver")


def _modules():
    package = Path(find_spec("facedown").origin).parent
    for file in sorted(package.rglob("*.py")):
        parts = file.relative_to(package.parent).with_suffix("").parts
        if not {"__init__", "__main__", "asgi", "migrations"} & set(parts):  # the last three act on import
            yield ".".join(parts)


# A child imports its parent's main module too, which is pytest's.
FORKS.set_forkserver_preload([*_modules(), "alembic.command", "psycopg", "pytest"])


def _run(arguments, folder, environment, outputs):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream, file in enumerate(outputs, 1):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND | os.O_CREAT), stream)
    if arguments[0] == "-m":
        sys.argv = arguments[1:]
        runpy.run_module(arguments[1], run_name="__main__", alter_sys=True)
    else:
        sys.argv = arguments
        runpy.run_path(arguments[0], run_name="__main__")


def can_fork(command):
    """Whether the command runs a script or `-m facedown` in this Python."""
    program, *arguments = map(str, command)
    return program == sys.executable and (arguments[0].endswith(".py") or arguments[:2] == ["-m", "facedown"])


class Forked:
    """Like subprocess.Popen, except that `stdout` and `stderr` are paths to append to."""

    def __init__(self, command, *, cwd, env, stdout, stderr):
        arguments = [str(word) for word in command[1:]]
        self._process = FORKS.Process(target=_run, args=(arguments, cwd, dict(env), (stdout, stderr)))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        if self.poll() is None:
            self._process.kill()
            raise TimeoutError(f"The process was still running after {timeout} seconds.")
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)
