"""`python -m bench.app` times the browser app in Chromium, and prints a Markdown table."""

import argparse
import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from api.home import Home
from bench.questions import COMPANY_WIDE
from bench.servers import TODAY, environment_for, serve_command, started
from companies.aldente.demo.server import spawn_demo
from graphdb.connection import connect
from graphdb.embedded.server import running_server
from graphdb.schema import OWNED

UI = Path(__file__).parents[1] / "ui"
PROBES = Path(__file__).with_name("probes.js")
FLAGS = ["--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"]
WINDOW: ViewportSize = {"width": 1440, "height": 900}
VISITS = 5
PATIENCE_MS = 600_000
DRAWN = "[data-nodes]:not([data-nodes='0'])"


@contextmanager
def demo(scale: int) -> Iterator[tuple[httpx.Client, Path]]:
    with (
        spawn_demo(scale=scale, today=TODAY) as source,
        TemporaryDirectory() as home,
        started(serve_command(home), environment_for(source.url, source.token)) as brain,
    ):
        yield brain, Path(home)


@contextmanager
def visit(browser: Browser, viewport: ViewportSize = WINDOW) -> Iterator[Page]:
    """A new profile, so nothing is cached."""
    with browser.new_context(viewport=viewport) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(path=PROBES)
        yield context.new_page()


def time_app(browser: Browser, url: str) -> tuple[dict[str, list[float]], ViewportSize]:
    """Also gives the size of the canvas that was orbited."""
    usable, lit = [], []
    for _ in range(VISITS):
        with visit(browser) as page:
            page.goto(url)
            usable.append(page.evaluate("probes.usable"))
    with visit(browser) as page:
        page.goto(url)
        page.evaluate("probes.usable")
        for question in COMPANY_WIDE:
            page.evaluate("probes.watchAnswer()")
            page.get_by_label("Question", exact=True).fill(question)
            page.keyboard.press("Enter")
            if (milliseconds := page.evaluate("probes.lit")) is not None:
                lit.append(milliseconds)
            page.evaluate("probes.rest()")
    with visit(browser) as page:
        page.goto(f"{url}/#/graph")
        frames = orbit(page)
        size = page.locator(DRAWN).evaluate("(stage) => ({ width: stage.clientWidth, height: stage.clientHeight })")
    return {"First visit, until usable": usable, "Answer to evidence lit": lit, "Frame while orbiting": frames}, size


def whole_company(home: Path) -> dict[str, list[dict[str, str]]]:
    neo4j = running_server(Home(home).neo4j)
    with closing(connect(neo4j.uri, neo4j.username, neo4j.password)) as graph:
        nodes = graph.read(f"MATCH (n:{OWNED}) RETURN n._id AS id, split(n._id, ':')[0] AS label, n.key AS name")
        edges = graph.read(
            f"MATCH (a:{OWNED})-[r]->(b:{OWNED}) RETURN a._id AS source, type(r) AS type, b._id AS target"
        )
    return {"nodes": [dict(row) for row in nodes], "edges": [dict(row) for row in edges]}


def time_whole(browser: Browser, size: ViewportSize, company: Any, flow: Any) -> dict[str, list[float]]:
    frames = {}
    with TemporaryDirectory() as built:
        subprocess.run(["npx", "vite", "build", "bench", "--outDir", built, "--logLevel", "error"], cwd=UI, check=True)
        for name, draw in {"this scene": "ours", "stock 3d-force-graph": "stock"}.items():
            with visit(browser, size) as page:
                page.route("**/*", lambda route: route.fulfill(path=built + httpx.URL(route.request.url).path))
                page.goto("http://localhost/index.html")
                page.evaluate(f"(given) => {draw}(...JSON.parse(given))", json.dumps([company, flow]))
                frames[f"Frame while orbiting, {name}"] = orbit(page)
    return frames


def orbit(page: Page) -> list[float]:
    page.wait_for_selector(DRAWN)
    frames: list[float] = page.evaluate("probes.orbit()")
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.app", description="Time the browser app.")
    parser.add_argument("--scale", type=int, default=100, help="of the company behind the app (default: 100)")
    parser.add_argument("--whole-scale", type=int, default=10, help="of the company drawn whole (default: 10)")
    options = parser.parse_args()
    if min(options.scale, options.whole_scale) < 1:
        parser.error("a scale is 1 or more")
    if not (chromium := shutil.which("chromium")):
        parser.error("install `chromium` on the PATH")

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=FLAGS) as browser:
        with demo(options.scale) as (brain, _):
            app, size = time_app(browser, str(brain.base_url).rstrip("/"))
        with demo(options.whole_scale) as (brain, home):
            company, flow = whole_company(home), brain.get("/schema").json()["flow"]
        whole = time_whole(browser, size, company, flow)

    extent = f"{len(company['nodes']):,} nodes, {len(company['edges']):,} edges"
    tables = {f"The app at scale {options.scale}": app, f"All of scale {options.whole_scale}: {extent}": whole}
    print("| Given | Measure | Median | Worst | Samples |\n| --- | --- | ---: | ---: | ---: |")
    for given, table in tables.items():
        for name, times in table.items():
            print(f"| {given} | {name} | {median(times):,.0f} ms | {max(times):,.0f} ms | {len(times)} |")


if __name__ == "__main__":
    main()
