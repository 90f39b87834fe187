"""Looking up the changes that a question asks about."""

import time

from agent.planner.outcomes import ChangeQuestion
from graphdb.consistency import POLL_S
from graphdb.schema import Schema
from store.history import Changes, History

MOST_SHOWN = 50
# A write is recorded just after the graph shows it.
PATIENCE_S = 1.0


def changes_asked(asked: ChangeQuestion, history: History | None, schema: Schema, revision: int) -> Changes:
    """Up to the graph's `revision`, unless the history fails to reach it."""
    if history is None:
        return Changes(None, None, 0, [], [])
    labels, deadline = schema.within(asked.label) if asked.label else [], time.monotonic() + PATIENCE_S
    while True:
        changes = history.changes(asked.since, asked.until, labels=labels, keys=asked.keys, limit=MOST_SHOWN)
        if changes.revision is None or changes.revision >= revision or time.monotonic() > deadline:
            return changes
        time.sleep(POLL_S)
