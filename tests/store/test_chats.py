from contextlib import closing
from datetime import timedelta

import pytest
from alembic import command
from alembic.config import Config
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from graphdb.errors import NotFoundError
from store import chats as chats_module
from store import migrating
from store.chats import LONGEST_TITLE, Chats, NoRoomError, Owner
from store.database import Store, open_store
from store.queries import SavedQueries
from store.retention import Retention


@pytest.fixture
def chats(store):
    return Chats(store, Owner())


def say(chats, chat_id, *questions):
    for question in questions:
        assert chats.append(chat_id, chats.questions(chat_id), question, {"answer": question})


def found(chats, text=""):
    return [chat.id for chat in chats.search(text)]


def test_a_store_from_before_chats_gains_them_and_loses_nothing(url):
    with closing(Store(url)) as old:
        with old.writing() as connection:
            config = Config(attributes={"connection": connection, "version_table": migrating.VERSION_TABLE})
            config.set_main_option("script_location", str(migrating.FOLDER))
            command.upgrade(config, "0001")
        saved = SavedQueries(old).save("one", "RETURN 1")
    with open_store(url) as store:
        say(Chats(store, Owner()), "a", "Who?")
        assert (SavedQueries(store).list(), found(Chats(store, Owner()))) == ([saved], ["a"])


def test_a_chat_is_continued_answered_again_renamed_and_deleted(chats):
    say(chats, "a", " Who\n  owes? ")
    say(chats, "b", "long " * 100)
    say(chats, "a", "And now?")
    chats.replace("a", 0, {"answer": "Nobody."})
    summary, turns = chats.read("a")
    assert (summary.title, [turn.answer["answer"] for turn in turns]) == ("Who owes?", ["Nobody.", "And now?"])
    assert len(chats.read("b")[0].title) <= LONGEST_TITLE
    assert chats.rename("b", "Debts").title == "Debts"
    assert (found(chats), found(chats, "debts")) == (["a", "b"], ["b"])
    chats.delete("b")
    say(chats, "c", "New?")
    assert (found(chats), chats.questions("c")) == (["c", "a"], ["New?"])


def test_a_search_takes_wildcards_as_text_and_ignores_case_and_accents(chats):
    say(chats, "sign", "Over 50% of a_b/c\\d?")
    say(chats, "plain", "Over 500 of axb?", "In FORLÌ?")
    assert [found(chats, text) for text in ("50%", "%", "a_b", "_", "/", "\\")] == [["sign"]] * 6
    assert [found(chats, text) for text in ("forlì", "Forli over", "forli 50%")] == [["plain"], ["plain"], []]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text())
def test_any_question_finds_its_chat_and_any_answer_is_kept(chats, text):
    say(chats, "a", text)
    assert (found(chats, text), chats.read("a")[1][0].answer) == (["a"], {"answer": text})
    chats.delete("a")


@pytest.mark.parametrize("other", [Owner("other"), Owner(tenant="other")])
def test_an_id_means_nothing_to_another_owner(chats, store, other):
    say(chats, "a", "Mine?")
    theirs = Chats(store, other)
    assert (found(theirs, "mine"), theirs.questions("a")) == ([], [])
    for act in (theirs.read, theirs.delete, lambda id: theirs.rename(id, "x"), lambda id: theirs.replace(id, 0, {})):
        with pytest.raises(NotFoundError):
            act("a")
    say(theirs, "a", "Theirs?")
    assert (chats.read("a")[0].title, chats.questions("a")) == ("Mine?", ["Mine?"])


def test_a_turn_is_not_kept_if_its_chat_has_moved_on_or_gone(chats):
    say(chats, "a", "First?")
    assert not chats.append("a", [], "Also first?", {})
    chats.delete("a")
    with pytest.raises(NotFoundError):
        chats.append("a", ["First?"], "Second?", {})
    assert found(chats) == []


def test_limits_refuse_and_drop_nothing(chats, store, monkeypatch):
    for name in ("MOST_TURNS", "MOST_CHATS", "MOST_VISITORS_TURNS"):
        monkeypatch.setattr(chats_module, name, 2)
    say(chats, "a", "1", "2")
    say(chats, "b", "1")
    say(Chats(store, Owner("one", visitor=True)), "a", "1", "2")
    for owned, chat_id in ((chats, "a"), (chats, "c"), (Chats(store, Owner("two", visitor=True)), "a")):
        with pytest.raises(NoRoomError):
            say(owned, chat_id, "3")
    say(chats, "b", "2")
    assert chats.questions("a") == ["1", "2"]


def test_only_visitors_chats_expire(chats, store, monkeypatch):
    monkeypatch.setattr(chats_module, "VISITORS_KEPT_FOR", timedelta(days=-1))
    visitors = Chats(store, Owner("one", visitor=True))
    say(chats, "a", "1")
    say(visitors, "a", "1")
    say(chats, "b", "1")
    assert (found(chats), found(visitors)) == (["b", "a"], [])


def test_a_visitors_chat_expires_though_nobody_chats_again(store, monkeypatch):
    monkeypatch.setattr(chats_module, "VISITORS_KEPT_FOR", timedelta(days=-1))
    visitors = Chats(store, Owner("one", visitor=True))
    say(visitors, "a", "1")
    Retention(store, runs_days=30, chats_days=None).sweep()
    assert found(visitors) == []
