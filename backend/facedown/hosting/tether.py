"""Runs a command until standard input closes. So it ends with the server, even one that is killed."""

import os
import signal
import subprocess
import sys
import threading

_GRACE_SECONDS = 2


def _end_at_eof(child: "subprocess.Popen[bytes]") -> None:
    os.read(sys.stdin.fileno(), 1)
    child.terminate()
    try:
        child.wait(_GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()


def main() -> None:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    for number in (signal.SIGINT, signal.SIGTERM):  # sent to the whole process group; wait for EOF instead
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_end_at_eof, args=[child], daemon=True).start()
    sys.exit(child.wait())


if __name__ == "__main__":
    main()
