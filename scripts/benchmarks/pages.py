"""What a page weighs, how still it stays as it loads, and how soon it answers a tap."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from benchmarks.browsing import chromium, serving
from benchmarks.measuring import Bench, Result

_WATCH_SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => { for (const entry of list.getEntries()) shift += entry.value; })
  .observe({type: "layout-shift", buffered: true});"""
# The browser times each event to its next paint, and leaves out those under 16 ms.
# A message posted as the cards change arrives just after they are painted.
_WATCH_TAPS = """window.taps = {first: [16], cards: []};
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) if (entry.interactionId) taps.first.push(entry.duration);
}).observe({type: "event", durationThreshold: 16});
addEventListener("click", ({timeStamp}) => {
  new MutationObserver((_, watcher) => {
    watcher.disconnect();
    const channel = new MessageChannel();
    channel.port1.onmessage = () => taps.cards.push(performance.now() - timeStamp);
    channel.port2.postMessage(0);
  }).observe(document.querySelector(".om-seats"), {childList: true});
}, true);"""


def _open(browser: Browser, width: int, script: str = "") -> Page:
    for earlier in browser.contexts:
        earlier.close()  # A game left playing would slow the next one.
    page = browser.new_context(viewport={"width": width, "height": 800}).new_page()
    page.add_init_script(script)
    return page


def _weight(browser: Browser, address: str, folder: Path) -> int:
    """Each file gzipped alone, as a server would send it. The search index is left out."""
    page, paths = _open(browser, 1280), set()
    page.context.on("request", lambda request: paths.add(urlsplit(request.url).path))
    page.goto(address, wait_until="networkidle")
    files = (folder / (path + "index.html" * path.endswith("/")).lstrip("/") for path in paths)
    loaded = (file for file in files if file.is_file() and file.name != "search_index.json")
    return sum(len(gzip.compress(file.read_bytes())) for file in loaded)


def _shift(browser: Browser, address: str, width: int) -> float:
    page = _open(browser, width, _WATCH_SHIFTS)
    page.goto(address, wait_until="networkidle")
    return float(page.evaluate("shift"))


def _slowest_taps(browser: Browser, address: str) -> tuple[float, float]:
    """Until the first paint, and until the cards have been redrawn."""
    page = _open(browser, 360, _WATCH_TAPS)
    page.goto(f"{address}practice/?deal=3000&players=3", wait_until="networkidle")
    page.get_by_label("Pace").select_option("quick")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.get_by_role("button", name="Put down my pairs").click()
    for done in range(1, 4):
        page.wait_for_function(f"taps.cards.length === {done}")
        page.get_by_role("button", name="Take card 1 of").click()
    page.wait_for_function("taps.cards.length === 4")
    page.wait_for_timeout(500)  # The last timing is reported a little later.
    taps = page.evaluate("taps")
    return max(taps["first"]), max(taps["cards"])


def pages(bench: Bench) -> Iterator[Result]:
    bench.run("oldmaid", "build", "--out", "pages")
    bench.bare()
    with chromium() as browser, serving(bench.folder) as root:
        bare, site = _weight(browser, f"{root}bare/site/", bench.folder), f"{root}pages/"
        goals = {"": 1.5, "practice/": 1.6, "endings/": 1.6}
        for path, goal in goals.items():
            size = _weight(browser, site + path, bench.folder)
            detail = f"{size / 1000:.1f} KB against {bare / 1000:.1f} KB"
            yield Result(f"Weight of /{path}, gzipped", size / bare, goal, detail=detail)
        shifts = (_shift(browser, site + path, width) for path in goals for width in (360, 1280))
        yield Result("Worst layout shift as widgets start", max(shifts), 0.02, "")
        first, cards = map(
            median, zip(*(_slowest_taps(browser, site) for _ in range(5)), strict=True)
        )
        detail = f"the cards follow at {cards:.0f} ms"
        yield Result("Slowest tap to first paint, CPU slowed 4×", first, 100, " ms", detail)
