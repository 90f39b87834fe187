"""What the tools tell a model, and a person, without a graph."""

import time

import pytest

from agent.model.errors import ModelError
from agent.model.form import Arguments
from agent.model.spending import Spending
from agent.model.tools.tool import Tool
from agent.model.web import WebSearch
from agent.runs.trace import Trace
from store.errors import StoreUnavailableError
from tests.scripted_model import ScriptedModel


def test_an_argument_may_be_named_like_a_keyword_of_its_schema():
    class Book(Arguments):
        title: str

    tool = Tool("find_book", "Finds a book.", Book, lambda book, _: book.title)
    assert tool.parameters["properties"] == {"title": {"type": "string"}}


def test_a_search_does_not_blame_its_key_for_a_store_that_is_down():
    def stored():
        raise StoreUnavailableError("The store is down.")

    with ScriptedModel() as web, pytest.raises(ModelError, match="The store is down"):
        WebSearch("serper", "key", Spending(stored=stored), web.url).find("peaks", time.monotonic() + 5, Trace())
