"""The history of syncs and changes, and saved queries"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "brain_syncs",
        sa.Column("id", serial, primary_key=True),
        sa.Column("started", sa.DateTime, nullable=False),
        sa.Column("finished", sa.DateTime, nullable=False),
        sa.Column("trigger", sa.Text, nullable=False),
        sa.Column("created", sa.Integer, nullable=False),
        sa.Column("updated", sa.Integer, nullable=False),
        sa.Column("deleted", sa.Integer, nullable=False),
        sa.Column("failed", sa.Integer, nullable=False),
        sa.Column("failures", sa.JSON, nullable=False),
    )
    op.create_table(
        "brain_changes",
        sa.Column("id", serial, primary_key=True),
        sa.Column("seen", sa.DateTime, nullable=False, index=True),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("whole_label", sa.Text),
        sa.Column("whole_key", sa.Text),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("fields", sa.JSON, nullable=False),
    )
    coverage = op.create_table(
        "brain_coverage",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("complete_since", sa.DateTime),
        sa.Column("revision", sa.BigInteger),
    )
    op.bulk_insert(coverage, [{"id": 1}])
    op.create_table(
        "brain_saved_queries",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("description", sa.Text, nullable=False),
        sa.Column("parameters", sa.JSON, nullable=False),
        sa.Column("saved", sa.DateTime, nullable=False),
    )
