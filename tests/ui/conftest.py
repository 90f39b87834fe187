"""The built app, on a real server with the demo's data, in a real Chromium."""

import shutil
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from agent.agent import Agent
from api.access import Policy
from api.app import create_app
from api.brain import Brain
from api.listener import http_server, listen, local_url
from api.pages import BUILT
from api.settings import Settings
from companies.aldente.demo import DOCUMENTS
from companies.aldente.demo.data import DemoCompany
from companies.aldente.demo.server import serve_demo
from companies.company import load_company
from graphdb.connection import connect
from ingest.intake import Intake
from ingest.live import LiveReader
from ingest.refresher import Refresher
from ingest.sync import Sync
from store.database import open_store, sqlite_url
from store.history import History

MARKUP_NAME = 'Zafferano <img src=x onerror="alert(1)"> **Bold** & [Figli](javascript:alert(2))'
MARKUP_KEY = "CUST-0005"
AXE = Path(__file__).parents[2] / "ui/node_modules/axe-core/axe.min.js"
PATIENCE_MS = 20_000
DAY_S = 86_400
FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--enable-unsafe-swiftshader",  # WebGL on a machine with no GPU
]
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`The content policy's ${event.violatedDirective} refused ${event.blockedURI}`));
"""
NO_WEBGL = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
  return kind.includes("webgl") ? null : getContext.call(this, kind, ...options);
};
"""


@dataclass(frozen=True)
class App:
    url: str
    api: httpx.Client
    brain: Brain
    source: DemoCompany
    markup_name: str = MARKUP_NAME
    markup_key: str = MARKUP_KEY


@contextmanager
def serving(brain, **settings):
    """Yields the address of a server with these settings."""
    started = Future()
    started.set_result(brain)
    routes = create_app(brain.company.schema, Policy.of(Settings(**settings), "127.0.0.1"), started)
    with listen("127.0.0.1", 0) as listener, http_server(routes, listener):
        yield local_url(listener)


@pytest.fixture(scope="package")
def app(neo4j_server, tmp_path_factory):
    """Not for the whole session, since other tests empty the graph."""
    if not (BUILT / "index.html").exists():
        pytest.fail("The browser app is not built. Run `make setup`.", pytrace=False)
    company, source, neo4j = load_company("aldente"), DemoCompany(), neo4j_server
    source.edit("customers", MARKUP_KEY, {"company_name": MARKUP_NAME})
    with (
        serve_demo(source) as sources,
        closing(connect(neo4j.uri, neo4j.username, neo4j.password)) as graph,
        open_store(sqlite_url(tmp_path_factory.mktemp("store") / "store.db")) as store,
    ):
        graph.write("MATCH (n) DETACH DELETE n")
        environment = {"MOCK_API_BASE_URL": sources.url, "MOCK_API_TOKEN": sources.token}
        sync = Sync(Intake(company.folder, company.schema, DOCUMENTS), graph, environment, History(store))
        refresher = Refresher(LiveReader(sync), DAY_S)
        brain = Brain(company, graph, store, sync, Agent(company, graph, date.today, refresher, History(store)))
        brain.fill()
        brain.agent.warm()
        with serving(brain) as url, httpx.Client(base_url=url, timeout=60, trust_env=False) as api:
            yield App(url, api, brain, source)


@pytest.fixture
def serve(app, page):
    """`with serve(brain_api_key=...) as url` runs a second server on the same data."""

    @contextmanager
    def second_server(**settings):
        # The page closes first, or its last requests would fail with the server.
        with serving(app.brain, **settings) as url, closing(page):
            yield url

    return second_server


@pytest.fixture(scope="package")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.fail("The browser tests need `chromium` on the PATH. Install it.", pytrace=False)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=FLAGS) as browser:
        yield browser


@pytest.fixture
def errors():
    """What the page has complained of. A test that provokes a complaint checks it, and then clears it."""
    return []


@pytest.fixture
def page(app, browser, errors, request):
    """A new profile, on a server with no chats."""
    for chat in app.api.get("/chats").json():
        app.api.delete(f"/chats/{chat['id']}")
    options = {"viewport": {"width": 1440, "height": 900}, "reduced_motion": "reduce", "locale": "en-GB"}
    with browser.new_context(base_url=app.url, permissions=["clipboard-read", "clipboard-write"], **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        if not request.node.get_closest_marker("webgl"):
            context.add_init_script(NO_WEBGL)
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
    assert errors == []


@pytest.fixture
def assert_accessible():
    """Frames are left out: a deck's is sandboxed, so axe cannot run in it."""

    def check(page):
        page.evaluate(AXE.read_text())
        found = page.evaluate("axe.run({ iframes: false, preload: false, resultTypes: ['violations'] })")["violations"]
        grave = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], node["html"], node["failureSummary"]) for each in grave for node in each["nodes"]] == []

    return check
