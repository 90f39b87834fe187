"""Run in a process of its own, with `job` among its globals: one sync, killed before a chosen call to Neo4j."""

import itertools
import os
import signal
import threading

from neo4j import Session, Transaction

from graphdb import lease, writer
from graphdb.connection import connect
from graphdb.schema import load_schema
from ingest.intake import Intake
from ingest.sync import Sync


def run(server, folder, documents, environment, kill_at=None, unless_whole=None):
    calls = itertools.count()

    def deadly(method):
        def call(*arguments, **options):
            # Renewals follow the clock, so counting them would move the point.
            if threading.current_thread().name != "lease" and next(calls) == kill_at:
                os.kill(os.getpid(), signal.SIGKILL)
            return method(*arguments, **options)

        return call

    graph = connect(server.uri, server.username, server.password)
    sync = Sync(Intake(folder, load_schema(folder / "schema.yaml"), documents), graph, environment)
    if unless_whole:
        unless_whole.wait()
        sync.run(choose=lambda state: () if state.whole else sync.intake.sources.names)
        return
    lease.TERM_S, writer.BATCH_NODES = 0.2, 8
    Session.run, Transaction.run, Transaction._commit = map(deadly, (Session.run, Transaction.run, Transaction._commit))
    sync.run()


if __name__ == "<run_path>":
    run(**globals()["job"])
