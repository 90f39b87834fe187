from contextlib import closing
from datetime import UTC, datetime, timedelta
from threading import Event

import pytest
from alembic import command

from agent.answer import Answer
from agent.asker import Asker
from agent.runs.recorder import Recorder
from agent.runs.report import row_of, unfinished
from agent.runs.trace import Trace
from graphdb.errors import NotFoundError
from store import retention, run_writer
from store.chats import Chats, Owner
from store.database import Store
from store.errors import StoreUnavailableError
from store.retention import Retention
from store.runs import Reach, Runs
from store.tables import chats

ANNA, ANYONE = Asker("north", "anna"), Reach(tenant="north")
ANSWER = {"answer": "Three.", "status": "answered", "verticale": "crm"}


def keep(runs, question="How many?", asker=ANNA, *, days_ago=0, used=None, queue=None):
    recorder = Recorder()
    recorder.keep_in(runs)
    trace = recorder.begin()
    trace.started -= timedelta(days=days_ago)
    trace.queue = queue
    if used:
        trace.used("small", *used)
    return recorder.end(trace, question, asker, Answer(**ANSWER)).run.run_id


def questions(runs, reach=ANYONE, **wanted):
    return [each.question for each in runs.search(reach, **wanted)]


def test_answers_stored_with_plain_timings_open_whole(url, monkeypatch):
    old = [ANSWER | {"run": {"plan_ms": 1.5, "refresh_ms": 20, "answer_ms": 3}}, ANSWER | {"run": None}] * 3
    with closing(Store(url)) as store:
        with monkeypatch.context() as earlier:
            earlier.setattr(command, "upgrade", lambda config, _, upgrade=command.upgrade: upgrade(config, "0002"))
            store.migrate()
        kept = Chats(store, Owner())
        for place, answer in enumerate(old):
            kept.append(f"chat{place % 2}", ["Q"] * (place // 2), "Q", answer)
        store.migrate()
        timed, untimed = ([turn.answer for turn in kept.read(chat)[1]] for chat in ("chat0", "chat1"))
    assert untimed == old[1::2]
    assert [answer | {"run": None} for answer in timed] == untimed
    for run in (Answer(**answer).run for answer in timed):
        assert (run.plan_ms, run.refresh_ms, run.answer_ms, run.duration_ms) == (1.5, 20, 3, 24.5)
        assert [step.start_ms for step in run.steps] == [0, 1.5, 21.5]
        assert run.evaluation.verdict == "unchecked"


def test_runs_are_found_at_once_by_those_who_may_read_them(store):
    runs = Runs(store)
    first = keep(runs, "100% late\0", queue="billing")
    keep(runs, "Who is late?", Asker("north", "bruno"))
    keep(runs, "Elsewhere", Asker("south", "carla"))
    assert runs.read(Reach("anna"), first)["answer"] == "Three."
    assert questions(runs, text="LATE who") == questions(runs, limit=1) == ["Who is late?"]
    assert len(questions(runs, text="%")) == len(questions(runs, queue="billing")) == 1
    assert questions(runs, Reach("carla")) == ["Elsewhere"]
    assert questions(runs, Reach()) == questions(runs, flag="pii_detected") == []
    with pytest.raises(NotFoundError):
        runs.read(Reach("carla", "south"), first)


def test_todays_spend_is_summed_over_tenants(store):
    runs = Runs(store)
    keep(runs, used=(10, 5, 0.25))
    keep(runs, used=(10, 5, None))
    keep(runs, used=(10, 5, 4), days_ago=2)
    assert runs.spent_today() == (30, 0.25)
    keep(runs, asker=Asker("south"), used=(10**30, 1, 1))
    assert runs.spent_today()[1] == 1.25


def test_the_writer_stores_in_the_background_and_on_stopping(store, monkeypatch):
    monkeypatch.setattr(run_writer, "EVERY_S", 0.01)
    monkeypatch.setattr(run_writer, "BATCH", 2)
    runs, other_process, wrote = Runs(store), Runs(store), Event()
    for _ in range(5):
        keep(runs)
    assert questions(other_process) == []
    with runs.writer.running(wrote.set):
        assert wrote.wait(30)
        assert len(questions(other_process)) == 5
        keep(runs)
    assert len(questions(other_process)) == 6


def test_while_the_store_is_down_a_bounded_number_wait(store, monkeypatch):
    monkeypatch.setattr(run_writer, "MOST_WAITING", 2)
    runs = Runs(store)
    with store.writing() as connection:
        connection.exec_driver_sql("ALTER TABLE brain_runs RENAME TO away")
    for question in "abc":
        keep(runs, question)
    with pytest.raises(StoreUnavailableError):
        runs.writer.flush()
    with store.writing() as connection:
        connection.exec_driver_sql("ALTER TABLE away RENAME TO brain_runs")
    assert (questions(runs), runs.writer.dropped) == (["b", "a"], 1)


def test_a_run_is_running_only_while_its_process_vouches_for_it(store, monkeypatch):
    monkeypatch.setattr(run_writer, "EVERY_S", 0.01)
    crashed, alive, vouched = Runs(store), Runs(store), Event()
    with monkeypatch.context() as long_ago:
        long_ago.setattr(run_writer, "LIFE", timedelta(seconds=-1))
        for name, runs in {"crashed": crashed, "alive": alive}.items():
            runs.writer.begin(row_of(unfinished(Trace(), name, ANNA), ANNA))
    with alive.writer.running(vouched.set):
        assert vouched.wait(30)
    assert (questions(alive, state="failed"), questions(alive, state="running")) == (["crashed"], ["alive"])


def test_old_runs_go_but_chats_only_if_a_limit_is_set(store):
    runs, kept = Runs(store), Chats(store, Owner())
    keep(runs, "old", days_ago=31)
    keep(runs, "recent", days_ago=29)
    runs.writer.flush()
    for chat in ("idle", "busy"):
        kept.append(chat, [], "Q", ANSWER)
    with store.writing() as connection:
        connection.execute(chats.update().filter_by(id="idle").values(updated=datetime.now(UTC) - timedelta(days=999)))
    Retention(store, 30, None).sweep()
    assert (questions(runs), len(kept.search())) == (["recent"], 2)
    Retention(store, 30, 90).sweep()
    assert [chat.id for chat in kept.search()] == ["busy"]


def test_a_flood_pushes_out_no_queued_or_paid_run(store, monkeypatch):
    monkeypatch.setattr(retention, "MOST_RUNS", 1)
    runs = Runs(store)
    keep(runs, "queued", queue="billing")
    keep(runs, "paid", used=(1, 1, 1))
    keep(runs, "plain")
    keep(runs, "last")
    runs.writer.flush()
    Retention(store, 30, None).sweep()
    assert questions(runs) == ["last", "paid", "queued"]
