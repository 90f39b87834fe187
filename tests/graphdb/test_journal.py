from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companies.company import load_company
from graphdb import journal as journal_module
from graphdb.claims import Claim, Node
from graphdb.journal import LONGEST_TEXT, Journal
from graphdb.links import LinkRules

RULES = LinkRules(load_company("aldente").schema)
STATES = st.none() | st.dictionaries(st.sampled_from(["city", "region"]), st.sampled_from("ab"))


def node(values, key="C1"):
    return Node(f"Customer:{key}", {} if values is None else {"crm": Claim(values, [], "crm")})


@given(st.lists(STATES, min_size=2, max_size=5))
def test_a_node_is_told_once_from_its_first_state_to_its_last(states):
    journal, first, last = Journal(RULES), states[0], states[-1]
    for before, after in pairwise(states):
        journal.note(node(before), node(after))
    if first == last:
        assert journal.changes() == []
        return
    [change] = journal.changes()
    assert change.kind == ("created" if first is None else "deleted" if last is None else "updated")
    replayed = (first or {}) | {name: after for name, (_, after) in change.fields.items()}
    assert {name: value for name, value in replayed.items() if value} == (last or {})


def test_a_change_is_put_down_to_the_source_that_made_it():
    journal, before, after = Journal(RULES), node({}), node({})
    after.claims["documents"] = Claim({"city": "Enna"}, [], None)
    journal.note(before, after)
    assert [(each.source, each.fields) for each in journal.changes()] == [("documents", {"city": (None, "Enna")})]


def test_of_a_long_text_the_place_that_differs_is_kept():
    journal, padding = Journal(RULES), "word " * 1000
    journal.note(node({"city": f"{padding}old{padding}"}), node({"city": f"{padding}new{padding}"}))
    before, after = journal.changes()[0].fields["city"]
    assert ("old" in before, "new" in after, len(after)) == (True, True, LONGEST_TEXT + 2)


@pytest.mark.parametrize("limit", ["MOST_CHANGES", "MOST_CHARACTERS"])
def test_it_admits_to_having_kept_only_some(monkeypatch, limit):
    monkeypatch.setattr(journal_module, limit, 1)
    journal = Journal(RULES)
    for key in "ab":
        journal.note(None, node({"city": "Bari"}, key))
    assert (journal.complete, len(journal.changes())) == (False, 1)
