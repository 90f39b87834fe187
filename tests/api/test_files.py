"""From a question to the file in the asker's hands."""

import re
from functools import partial
from io import BytesIO

import pytest
from openpyxl import load_workbook

from api.downloads import save_file
from graphdb.errors import BrainError
from store.keys import Keys
from tests.api.apps import client_of

KEY = "a-key-of-sixteen-characters"
ASKED = {"question": "Make an xlsx file listing all orders."}


def link(client, **options):
    return client.post("/ask", json=ASKED, **options).json()["artifact_url"]


def test_a_workbook_holds_every_row_and_comes_as_an_attachment(brain, source):
    client = client_of(brain)
    url = link(client)
    assert re.fullmatch(rf"{re.escape(str(client.base_url))}/files/[a-z0-9-]+-[0-9a-f]{{32}}\.xlsx", url)
    reply = client.get(url)
    assert re.fullmatch(r'attachment; filename="[a-z-]+\.xlsx"', reply.headers["content-disposition"])
    assert reply.headers["content-type"].endswith("spreadsheetml.sheet")
    sheet = load_workbook(BytesIO(reply.content)).worksheets[1]
    keys = [cell.value for cell in sheet["A"] if str(cell.value).startswith("ORD-")]
    assert sorted(keys) == sorted(order["id"] for order in source.tables["orders"])
    assert client.get(url.replace(".xlsx", ".html")).status_code == 404


def test_a_file_is_its_tenants_alone(brain, store):
    server = partial(client_of, brain, brain_api_key=KEY, brain_public_ask=True)
    north, south, main = (
        {"Authorization": f"Bearer {key}"}
        for key in (*(Keys(store).add(tenant, "asker", tenant) for tenant in ("north", "south")), KEY)
    )
    visitor, browser = server(), server()
    browser.post("/session", json={"key": north["Authorization"].split()[1]})
    url = link(visitor, headers=north)
    assert [visitor.get(url, headers=each).status_code for each in (north, south, main, {})] == [200, 404, 404, 404]
    assert browser.get(url).status_code == 200
    assert visitor.get(link(visitor)).status_code == 200
    assert visitor.get(link(visitor, headers=main)).status_code == 404


def test_behind_a_proxy_the_link_is_the_public_one(brain):
    client = client_of(brain, brain_api_key=KEY, public_base_url="https://example.com/brain/")
    assert link(client, headers={"Authorization": f"Bearer {KEY}"}).startswith("https://example.com/brain/files/")


def test_saving_overwrites_nothing_and_leaves_the_secret_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    url = f"http://localhost/files/orders-{'0' * 32}.pdf"
    for _ in range(2):
        save_file(url, str.encode)
    assert {path.name for path in tmp_path.iterdir()} == {"orders.pdf", "orders-2.pdf"}
    assert (tmp_path / "orders.pdf").read_text() == url.rpartition("/")[2]
    with pytest.raises(BrainError, match="Cannot write"):
        save_file(url, str.encode, tmp_path / "missing" / "a.pdf")
