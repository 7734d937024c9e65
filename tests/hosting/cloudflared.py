"""Stands in for cloudflared: it prints what that prints, and opens no tunnel. Its first run fails."""

import json
import os
import sys
import time
from pathlib import Path

runs = Path("cloudflared-runs")
with runs.open("a") as log:
    print(json.dumps({"pid": os.getpid(), "arguments": sys.argv[1:]}), file=log)
number = len(runs.read_text().splitlines())

print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
if number == 1:
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
print(f"INF |  https://four-odd-words-{number}.trycloudflare.com    |", file=sys.stderr, flush=True)
time.sleep(600)
