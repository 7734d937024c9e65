"""Stands in for cloudflared: it prints and serves what that does, and opens no tunnel. Its first run fails.

It gives its address before it is connected. It never connects over QUIC, nor while the file `cut-off` exists.
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

here = Path(__file__).parents[1]
runs, arguments = here / "cloudflared-runs", sys.argv[1:]
with runs.open("a") as log:
    print(json.dumps({"pid": os.getpid(), "arguments": arguments}), file=log)
number = len(runs.read_text().splitlines())


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        is_ready = "--protocol http2" in " ".join(arguments) and not (here / "cut-off").exists()
        (here / f"asked-{number}").touch()
        self.send_response(200 if self.path == "/ready" and is_ready else 503)
        self.end_headers()
        self.wfile.write(json.dumps({"readyConnections": int(is_ready)}).encode())


print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
if number == 1:
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
print(f"INF |  https://four-odd-words-{number}.trycloudflare.com    |", file=sys.stderr, flush=True)
host, port = arguments[arguments.index("--metrics") + 1].split(":")
HTTPServer((host, int(port)), Metrics).serve_forever()
