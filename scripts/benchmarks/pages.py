"""What a page weighs, and how still it stays as it loads."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from benchmarks.browsing import chromium, serving
from benchmarks.measuring import Bench, Result

_PATHS = ("", "practice/", "endings/")
_WATCH_TASKS = """window.blocked = 0;
new PerformanceObserver((list) => {
  for (const task of list.getEntries()) blocked += task.duration - 50;
}).observe({type: "longtask", buffered: true});"""
_WATCH_SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => { for (const entry of list.getEntries()) shift += entry.value; })
  .observe({type: "layout-shift", buffered: true});"""


def _open(browser: Browser, width: int, script: str = "") -> Page:
    for earlier in browser.contexts:
        earlier.close()  # A game left playing would slow the next one.
    page = browser.new_context(viewport={"width": width, "height": 800}).new_page()
    page.add_init_script(script)
    return page


def _loaded_files(browser: Browser, address: str, folder: Path) -> list[Path]:
    """What a page asks for, once its reader has been near every widget. Less the search index."""
    page, paths = _open(browser, 1280), set()
    page.context.on("request", lambda request: paths.add(urlsplit(request.url).path))
    page.goto(address, wait_until="networkidle")
    page.wait_for_timeout(2000)  # Material asks for its search worker only once its script has run.
    files = (folder / (path + "index.html" * path.endswith("/")).lstrip("/") for path in paths)
    return [file for file in files if file.is_file() and file.name != "search_index.json"]


def _weight(files: list[Path]) -> int:
    """Each file gzipped alone, as a server would send it."""
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


def _load(page: Page, address: str) -> None:
    """The network can fall quiet while the page is still at work."""
    page.goto(address, wait_until="networkidle")
    page.evaluate("new Promise((done) => requestIdleCallback(() => done()))")


def _blocking(browser: Browser, address: str) -> float:
    """The milliseconds by which tasks overrun 50 ms as a page loads on a slow phone."""
    page = _open(browser, 360, _WATCH_TASKS)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    _load(page, address)
    return float(page.evaluate("blocked"))


def _weights(browser: Browser, bare: str, site: str, folder: Path) -> Iterator[Result]:
    baseline = _loaded_files(browser, bare, folder)
    for path in _PATHS:
        files = _loaded_files(browser, site + path, folder)
        size, bare_size = _weight(files), _weight(baseline)
        detail = (
            f"{size / 1000:.1f} KB in {len(files)} requests"
            f" against {bare_size / 1000:.1f} KB in {len(baseline)}"
        )
        yield Result(f"Weight of /{path}, gzipped", size / bare_size, 1, detail=detail)


def _blockings(browser: Browser, bare: str, site: str) -> Iterator[Result]:
    addresses = [bare, *(site + path for path in _PATHS)]
    rounds = [[_blocking(browser, address) for address in addresses] for _ in range(5)]
    theirs, *typical = map(median, zip(*rounds, strict=True))
    for path, ours in zip(_PATHS, typical, strict=True):
        detail = f"{ours:.0f} ms against {theirs:.0f} ms"
        yield Result(f"Blocking of /{path}, CPU slowed 4×", ours / max(theirs, 1), 1, detail=detail)


def _shift(browser: Browser, address: str, width: int) -> float:
    page = _open(browser, width, _WATCH_SHIFTS)
    # So that the page is painted before its widgets start, as it is on a real network.
    network = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", network)
    _load(page, address)
    return float(page.evaluate("shift"))


def pages(bench: Bench) -> Iterator[Result]:
    bench.run("oldmaid", "build", "--out", "pages")
    bench.bare()
    with chromium() as browser, serving(bench.folder) as root:
        bare, site = f"{root}bare/site/", f"{root}pages/"
        yield from _weights(browser, bare, site, bench.folder)
        yield from _blockings(browser, bare, site)
        shifts = (_shift(browser, site + path, width) for path in _PATHS for width in (360, 1280))
        yield Result("Worst layout shift as widgets start", max(shifts), 0.02, "")
