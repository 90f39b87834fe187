from datetime import date

import pytest

from agent.agent import Agent
from companies.company import load_company
from graphdb.errors import BrainError
from graphdb.state import read_state, write_state
from ingest.intake import Intake
from ingest.sync import Sync

SCHEMA = """
company: Shop
areas: {shop: The shop.}
labels:
  Party: {meaning: Anyone., area: shop}
  Buyer: {meaning: A buyer., area: shop}
  Order: {meaning: An order., area: shop, properties: {size: {type: text, meaning: Its size.}}}
relationships:
  - {start: Order, type: FOR, end: Buyer, cardinality: many_to_one, meaning: Who it is for.}
"""
SOURCES = """
api: {base_url_env: MOCK_API_BASE_URL, token_env: MOCK_API_TOKEN, paging: {size: 9, total: pagination.total}}
endpoints:
  buyers: {path: /buyers, rows: data, label: Buyer, key: id}
  orders:
    {path: /orders, rows: data, label: Order, key: id, properties: {size: s}, links: {to: {type: FOR, to: Buyer}}}
"""
RETYPED = ("type: text", "type: integer")
WIDENED = ("A buyer.,", "A buyer., is_a: Party,")


@pytest.fixture
def start(tmp_path, graph, source, environment):
    """A new process, with one text replaced in the declarations."""
    source.tables = {"/buyers": [{"id": "A"}, {"id": "B"}], "/orders": [{"id": "1", "s": "5", "to": ["A", "B"]}]}
    source.add("/orders", id="2", s="large")

    def started(old="", new=""):
        (tmp_path / "schema.yaml").write_text(SCHEMA.replace(old, new))
        (tmp_path / "sources.yaml").write_text(SOURCES.replace(old, new))
        return Sync(Intake(tmp_path, load_company(str(tmp_path)).schema, None), graph, environment)

    return started


def forget_shape(graph):
    write_state(graph, read_state(graph).model_copy(update={"shape": ""}))


@pytest.mark.parametrize(
    "edit", [RETYPED, WIDENED, ("Buyer", "Client"), ("FOR", "TO"), ("to_one", "to_many"), ("{size: s}", "{}")]
)
def test_a_change_gives_the_graph_of_a_first_sync(start, graph, stored, edit):
    start().run()
    before, revision = stored.everything(), read_state(graph).revision
    start(*edit).run()
    after = stored.everything()
    assert read_state(graph).revision > revision
    stored.clear()
    start(*edit).run()
    assert before != after == stored.everything()


def test_nothing_is_answered_from_another_shape(start, graph, tmp_path):
    old = start()
    old.run()
    agent = Agent(load_company(str(tmp_path)), graph, date.today)
    new = start(*RETYPED)
    new.recover()
    assert not read_state(graph).whole
    new.run()
    assert "changed schema" in agent.ask("How many orders are there?").answer
    with pytest.raises(BrainError, match="Start this one again"):
        old.run()


def test_new_wording_or_a_graph_from_before_shapes_were_kept_is_not_rebuilt(start, graph):
    start().run()
    revision = read_state(graph).revision
    start("An order.", "A sale.").run()
    forget_shape(graph)
    start().run()
    assert read_state(graph).revision == revision


@pytest.mark.parametrize("edit", [RETYPED, WIDENED, ("FOR", "TO")])
def test_a_graph_from_before_shapes_were_kept_is_emptied_if_it_does_not_fit(start, graph, stored, edit):
    start().run()
    forget_shape(graph)
    start(*edit).recover()
    assert not stored.keys("Order")


def test_a_whole_company_from_before_shapes_were_kept_fits(sync, graph, source, documents):
    source.add("/crm/orders", id="O1", total_eur=5, date="2026-01-02", lines=[{"quantity": 2}])
    source.add_call("K1")
    (documents / "DOC-1.md").write_text(
        "---\ntags: [a]\n---\n# Specification\n\n- SKU: PAS-AAA-1\n- Shelf life: 3 months"
    )
    sync()
    forget_shape(graph)
    assert sync().created == 0


def test_a_folder_of_documents_needs_no_declarations(graph, documents):
    (documents / "leave.md").write_text("# Leave\n\nThe notice period is 3 months.\n")
    company = load_company(str(documents))
    assert Sync(Intake(documents, company.schema, documents), graph, {}).run().created == 1
    answer = Agent(company, graph, date.today).ask("How long is the notice period?")
    assert (answer.status, "3 months" in answer.answer) == ("answered", True)
