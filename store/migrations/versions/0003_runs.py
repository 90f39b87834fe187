"""Runs, and a typed run in each stored answer"""

import secrets
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

BATCH = 200
STAGES = ("plan", "refresh", "answer")


def upgrade() -> None:
    op.create_table(
        "brain_runs",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("run_id", sa.Text, nullable=False),
        sa.Column("tenant", sa.Text, nullable=False),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("started", sa.DateTime, nullable=False, index=True),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("alive_until", sa.DateTime),
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("status", sa.Text),
        sa.Column("planner", sa.Text),
        sa.Column("intent", sa.Text),
        sa.Column("queue", sa.Text),
        sa.Column("verdict", sa.Text),
        sa.Column("duration_ms", sa.Double),
        sa.Column("tokens", sa.BigInteger),
        sa.Column("cost", sa.Double),
        sa.Column("policy_flags", sa.JSON, nullable=False),
        sa.Column("report", sa.JSON, nullable=False),
        sa.UniqueConstraint("run_id", name="brain_runs_id"),
    )
    _retype_runs()


def _retype_runs() -> None:
    turns = sa.table(
        "brain_turns",
        sa.column("chat", sa.BigInteger),
        sa.column("position", sa.Integer),
        sa.column("asked", sa.DateTime),
        sa.column("answer", sa.JSON),
    )
    connection, place, reached = op.get_bind(), sa.tuple_(turns.c.chat, turns.c.position), (-1, -1)
    batch = sa.select(turns).order_by(turns.c.chat, turns.c.position).limit(BATCH)
    while rows := connection.execute(batch.where(place > reached)).all():
        for chat, position, asked, answer in rows:
            if answer.get("run") is not None:
                typed = answer | {"run": _typed(answer["run"], asked)}
                connection.execute(turns.update().filter_by(chat=chat, position=position).values(answer=typed))
            reached = chat, position


def _typed(timings: dict[str, float], asked: datetime) -> dict[str, Any]:
    """Only the local planner existed, and its answers had no checks."""
    totals = {f"{stage}_ms": timings.get(f"{stage}_ms", 0.0) for stage in STAGES}
    steps, elapsed = [], 0.0
    for stage, spent in zip(STAGES, totals.values(), strict=True):
        steps.append({"name": stage, "start_ms": elapsed, "duration_ms": spent})
        elapsed = round(elapsed + spent, 2)
    return totals | {
        "run_id": secrets.token_hex(12),
        "trace_id": secrets.token_hex(16),
        "started": f"{asked.isoformat()}Z",
        "duration_ms": elapsed,
        "planner": "local",
        "intent": "analysis",
        "steps": steps,
        "tool_calls": [],
        "policy_flags": [],
        "usage": [],
        "tokens": 0,
        "cost": 0,
    }
