"""Times first visits on a slow phone: `python -m bench.phone`.

A friend opens an invitation with an empty cache, reads it for two seconds, and presses Play. Another
visitor opens the home page. With --beside, other installations take turns with this one.
"""

import argparse
import os
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from bench.load.processes import Target, facedown, free_port
from facedown.client import Player
from facedown.games import GAMES

NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
CPU_SLOWDOWN = 4
READING_MS = 2000
SETTLING_MS = 1500  # what a page goes on to fetch in this time counts too
# Over plain HTTP, Chromium accepts Brotli only from a loopback address. Under another name it takes gzip.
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
const button = (text) => [...document.querySelectorAll("button")].find((b) => b.textContent.trim() === text);
const findPlay = () => button("Play");
window.stopwatch = {
  invitation: painted(findPlay),
  home: painted(() => button("Play computer")),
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


Figures = dict[str, float]


def other_installation(command: str, database: Path) -> Target:
    port = free_port()
    settings = [f"--port={port}", f"--database={database}", "--rate-limits=off", "--backups=0"]
    return Target(command, [command, "serve", *settings], port)


@contextmanager
def slow_phone(browser: Browser, url: str) -> Iterator[tuple[Page, list[int]]]:
    """Opens the address with an empty cache. The list gains the size of each response, with its headers."""
    with browser.new_context(
        viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True, locale="en-GB"
    ) as context:
        page = context.new_page()
        page.add_init_script(_STOPWATCH)
        sizes: list[int] = []
        devtools = context.new_cdp_session(page)
        devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(url, wait_until="commit")
        yield page, sizes


def visit_invitation(game: str, browser: Browser, target: Target, host: str) -> Figures:
    code = Player.sign_in(target.url, "Ada").create_room(game).code
    with slow_phone(browser, f"{target.url.replace('127.0.0.1', host)}/r/{code}") as (page, sizes):
        invitation = page.evaluate("stopwatch.invitation")
        page.wait_for_timeout(READING_MS)
        page.touchscreen.tap(*page.evaluate(_PLAY_AT))
        table = page.evaluate("async () => (await stopwatch.table) - (await stopwatch.pressed)")
        page.wait_for_timeout(SETTLING_MS)
        return {"First screen, ms": invitation, "Play to table, ms": table, "KB": sum(sizes) / 1000}


def visit_home(browser: Browser, target: Target, host: str) -> Figures:
    with slow_phone(browser, target.url.replace("127.0.0.1", host)) as (page, sizes):
        home = page.evaluate("stopwatch.home")
        page.wait_for_timeout(SETTLING_MS)
        return {"First screen, ms": home, "KB": sum(sizes) / 1000}


VISITS = {key: partial(visit_invitation, key) for key in GAMES} | {"home": partial(visit_home)}


def differences(ours: list[Figures], theirs: list[Figures], figure: str) -> str:
    """Theirs less ours, run by run: the median, and the quartiles."""
    gaps = [other[figure] - own[figure] for own, other in zip(ours, theirs, strict=True)]
    low, middle, high = quantiles(gaps, method="inclusive")
    return f"{middle:+,.1f} ({low:+,.1f} to {high:+,.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="at least 2")
    parser.add_argument("--visits", nargs="+", choices=VISITS, default=list(VISITS))
    parser.add_argument("--compression", nargs="+", choices=HOSTS, default=list(HOSTS))
    parser.add_argument("--beside", nargs="+", default=[], help="other installations' `facedown` commands")
    given = parser.parse_args()
    cases = list(product(given.visits, given.compression))

    results: dict[tuple[str, str, Target], list[Figures]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        ours = stack.enter_context(facedown(Path(folder, "ours.db")))
        others = [
            stack.enter_context(other_installation(command, Path(folder, f"{number}.db")))
            for number, command in enumerate(given.beside)
        ]
        targets = [ours, *others]
        browser = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
            args=[f"--host-resolver-rules=MAP {HOSTS['gzip']} 127.0.0.1", "--no-proxy-server"],
        )
        for run in range(given.runs + 1):
            targets.append(targets.pop(0))  # so that no installation always goes first
            for (visit, compression), target in product(cases, targets):
                figures = VISITS[visit](browser, target, HOSTS[compression])
                if run:  # the first is a warm-up
                    results[visit, compression, target].append(figures)

    for visit, compression in cases:
        runs = results[visit, compression, ours]
        for figure in runs[0]:
            print(f"{visit}, {compression}. {figure}: {median(run[figure] for run in runs):,.0f}")
            for other in others:
                print(f"  {other.protocol}: {differences(runs, results[visit, compression, other], figure)}")


if __name__ == "__main__":
    main()
