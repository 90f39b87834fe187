import anyio
import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route
from starlette.testclient import TestClient

from api.access import MAX_BODY_BYTES, Policy, guards
from api.auth.callers import AccessError
from api.auth.keyring import Keyring
from api.settings import Settings
from graphdb.errors import BrainError

KEY = "a-key-of-sixteen-characters"
WITH_KEY = {"Authorization": f"Bearer {KEY}"}


async def echo(request):
    return PlainTextResponse(await request.body())


def client(address="127.0.0.1", **settings):
    policy = Policy.of(Settings(**settings), address)
    middleware = guards(policy, Keyring(policy.key, store=None))
    app = Starlette(routes=[Route("/{path:path}", echo, methods=["GET", "POST"])], middleware=middleware)
    return TestClient(app, base_url="http://localhost:8000")


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8000", "127.0.0.1:8000", "[::1]:8000", "[::1]"])
def test_loopback_needs_no_login(host):
    assert client().post("/refresh", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.example:8000", "localhost.other.example", "127.0.0.1.other.example", ""])
def test_a_foreign_name_for_loopback_is_refused(host):
    response = client().post("/ask", headers={"Host": host})
    assert response.status_code == 403
    assert "BRAIN_ALLOWED_HOSTS" in response.json()["error"]


@pytest.mark.parametrize(
    ("origin", "status"),
    [("http://localhost:8000", 200), ("http://localhost:3000", 403), ("https://other.example", 403), ("null", 403)],
)
def test_only_our_own_pages_may_call(origin, status):
    response = client().post("/ask", headers={"Origin": origin})
    assert response.status_code == status
    assert "access-control-allow-origin" not in response.headers


def test_a_listed_origin_passes_preflight_without_the_key_and_then_needs_it():
    origin = {"Origin": "https://intranet.example"}
    browser = client(brain_allowed_origins=origin["Origin"], brain_api_key=KEY)
    preflight = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    assert browser.options("/ask", headers=origin | preflight).status_code == 200
    assert browser.post("/ask", headers=origin).status_code == 401
    response = browser.post("/ask", headers=origin | WITH_KEY)
    assert (response.status_code, response.headers["access-control-allow-origin"]) == (200, origin["Origin"])


@pytest.mark.parametrize(
    "exposure",
    [{"address": "0.0.0.0"}, {"public_base_url": "https://brain.example"}, {"brain_allowed_hosts": "brain.example"}],
)
def test_it_will_not_start_exposed_without_a_key(exposure):
    with pytest.raises(BrainError, match="BRAIN_API_KEY"):
        client(**exposure)


@pytest.mark.parametrize("address", ["127.0.0.1", "0.0.0.0"])
def test_a_key_guards_all_but_probes_and_docs(address):
    server = client(address, brain_api_key=KEY)
    paths = ["/ask", "/refresh", "/unknown", "/readyz", "/docs", "/docs/assets/swagger-ui.css"]
    assert [server.get(path).status_code for path in paths] == [401, 401, 401, 200, 200, 200]
    assert server.post("/refresh", headers=WITH_KEY).status_code == 200


def test_public_asking_opens_nothing_else():
    server = client("0.0.0.0", brain_public_ask=True)
    assert [server.post(path).status_code for path in ("/ask", "/refresh")] == [200, 401]


def test_behind_a_proxy_only_the_public_name_is_accepted():
    server = client(public_base_url="https://brain.example/", brain_api_key=KEY)
    statuses = [
        server.post("/ask", headers=WITH_KEY | {"Host": host, "Origin": "https://brain.example"}).status_code
        for host in ("brain.example", "127.0.0.1:8000", "other.example")
    ]
    assert statuses == [200, 200, 403]


@given(st.text(), st.integers(0, len(KEY) - 1))
def test_nothing_but_the_key_is_trusted(text, length):
    keyring = Keyring(KEY.encode(), store=None)
    for given_key in (text, KEY[:length]):
        with pytest.raises(AccessError):
            anyio.run(keyring.check, given_key, None)


def statuses(server, count, **options):
    return [server.post("/ask", **options).status_code for _ in range(count)]


def test_loopback_is_not_limited_unless_it_may_be_a_proxy_or_is_told_to():
    low = {"brain_rate_limit": 2, "brain_api_key": KEY}
    assert statuses(client(**low), 3, headers=WITH_KEY) == [200] * 3
    assert statuses(client(**low), 3, headers=WITH_KEY | {"X-Forwarded-For": "192.0.2.1"}) == [200, 200, 429]
    for more in ({"public_base_url": "https://brain.example"}, {"address": "0.0.0.0"}, {"brain_limit_loopback": True}):
        assert statuses(client(**low, **more), 3, headers=WITH_KEY) == [200, 200, 429]


def test_a_visitor_is_limited_by_address_and_told_how_long_to_wait():
    app = client("0.0.0.0", brain_public_ask=True, brain_api_key=KEY, brain_visitor_rate_limit=1).app
    one, neighbour, other = (
        TestClient(app, client=(address, 1)) for address in ("2001:db8::1", "2001:db8::2", "192.0.2.1")
    )
    assert statuses(one, 2) + statuses(neighbour, 1) + statuses(other, 1) == [200, 429, 429, 200]
    assert 1 <= int(one.post("/ask").headers["retry-after"]) <= 60
    assert statuses(one, 1, headers=WITH_KEY) == [one.get("/health").status_code] == [200]


def test_a_body_over_the_limit_is_refused_with_or_without_a_length():
    body = b"x" * MAX_BODY_BYTES
    assert client().post("/ask", content=body).status_code == 200
    assert client().post("/ask", content=body + b"x").status_code == 413
    assert client().post("/ask", content=iter([body, b"x"])).status_code == 413
