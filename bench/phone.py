"""Times a friend's first visit on a slow phone, beside release 0.1.0: `python -m bench.phone`.

The friend opens an invitation with an empty cache, reads it for two seconds, and presses Play.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from collections import defaultdict
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from bench.load.processes import Target, facedown, free_port
from facedown.client import Player
from facedown.games import GAMES

ROOT = Path(__file__).parent.parent
RELEASE = "d4f05e0"
CACHE = ROOT / ".release_cache" / RELEASE

NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
CPU_SLOWDOWN = 4
READING_MS = 2000
# Chromium asks for Brotli only over HTTPS and of this machine, which it doesn't take the first name to be.
HOSTS = {"gzip": "facedown.test", "Brotli": "127.0.0.1"}

# The page keeps its own times, since Playwright's polling would add to them.
_STOPWATCH = """
const painted = (find) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!find()) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document, { childList: true, subtree: true });
});
const findPlay = () => [...document.querySelectorAll("button")].find((b) => b.textContent.trim() === "Play");
window.stopwatch = {
  invitation: painted(findPlay),
  pressed: new Promise((resolve) => addEventListener("click", (event) => resolve(event.timeStamp), true)),
  table: painted(() => document.querySelector("[data-prompt]")),
  findPlay,
};
"""
_PLAY_AT = """() => {
  stopwatch.findPlay().scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = stopwatch.findPlay().getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


@dataclass(frozen=True)
class Visit:
    invitation_ms: float
    table_ms: float
    kilobytes: float


def install_release() -> Path:
    """Builds the release from git, once, with the packages that it pinned. Returns its command."""
    scripts = CACHE / "venv" / ("Scripts" if os.name == "nt" else "bin")
    if not shutil.which("facedown", path=scripts):
        print(f"Building {RELEASE} in {CACHE}...", file=sys.stderr)
        venv.create(CACHE / "venv", clear=True, with_pip=True)
        with tempfile.TemporaryDirectory() as folder:
            archive = Path(folder, "source.zip")
            subprocess.run(["git", "archive", f"--output={archive}", RELEASE], cwd=ROOT, check=True)
            shutil.unpack_archive(archive, folder)
            pip = [str(scripts / "python"), "-m", "pip", "install", "--quiet"]
            subprocess.run([*pip, "--constraint", "constraints.txt", "."], cwd=folder, check=True)
    return scripts / "facedown"


def release(database: Path) -> Target:
    port = free_port()
    settings = [f"--port={port}", f"--database={database}", "--rate-limits=off"]
    return Target(RELEASE, [str(install_release()), "serve", *settings], port)


def throttle(page: Page) -> list[int]:
    """Returns a list that gains the size of each response, with its headers."""
    sizes: list[int] = []
    devtools = page.context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", NETWORK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return sizes


def visit(browser: Browser, target: Target, game: str, host: str) -> Visit:
    code = Player.sign_in(target.url, "Ada").create_room(game).code
    with browser.new_context(
        viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True, locale="en-GB"
    ) as context:
        page = context.new_page()
        page.add_init_script(_STOPWATCH)
        sizes = throttle(page)
        page.goto(f"{target.url.replace('127.0.0.1', host)}/r/{code}", wait_until="commit")
        invitation = page.evaluate("stopwatch.invitation")
        page.wait_for_timeout(READING_MS)
        page.touchscreen.tap(*page.evaluate(_PLAY_AT))
        table = page.evaluate("async () => (await stopwatch.table) - (await stopwatch.pressed)")
        page.wait_for_timeout(1500)  # whatever the table goes on to fetch counts too
        return Visit(invitation, table, sum(sizes) / 1000)


def compare(pairs: list[tuple[Visit, Visit]], figure: str) -> str:
    """Both medians, and the ratio run by run, with its range."""
    old, new = ([getattr(each, figure) for each in visits] for visits in zip(*pairs, strict=True))
    ratios = [ours / theirs for theirs, ours in zip(old, new, strict=True)]
    spread = f"({min(ratios):.2f} to {max(ratios):.2f})"
    return f"{median(new):,.0f} against {median(old):,.0f}: {median(ratios):.2f} {spread}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs

    pairs: dict[tuple[str, str], list[tuple[Visit, Visit]]] = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        release(Path(folder, "old.db")) as old,
        facedown(Path(folder, "new.db")) as new,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
            args=[f"--host-resolver-rules=MAP {HOSTS['gzip']} 127.0.0.1", "--no-proxy-server"],
        )
        for target, game in product((old, new), GAMES):  # a warm-up
            visit(browser, target, game, HOSTS["gzip"])
        for _, game, (encoding, host) in product(range(runs), GAMES, HOSTS.items()):
            pairs[game, encoding].append((visit(browser, old, game, host), visit(browser, new, game, host)))

    print(
        "| Game | Compression | Invitation, ms | Play to table, ms | Whole visit, KB |\n|---|---|---|---|---|"
    )
    for (game, encoding), visits in pairs.items():
        cells = [compare(visits, figure) for figure in ("invitation_ms", "table_ms", "kilobytes")]
        print(f"| {GAMES[game].name} | {encoding} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
