"""Rooms and their revisions, share links, and the uptime row."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("setup", sa.Text, nullable=False),
    )
    op.create_table(
        "revisions",
        sa.Column("room", sa.String(16), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("seq", sa.Integer),
        sa.Column("made_at", sa.BigInteger, nullable=False),
        sa.Column("restores", sa.Integer),
        sa.Column("record", sa.Text),
        sa.Column("actions", sa.Text),
        sa.Column("sitting", sa.Text, nullable=False),
        sa.Column("rulebook", sa.String(64)),
        sa.Column("checkpoint", sa.LargeBinary),
        sa.Column("patch", sa.Text),
        sa.PrimaryKeyConstraint("room", "number", name="revisions_room_number"),
        sa.UniqueConstraint("room", "seq", name="revisions_room_seq"),
    )
    op.create_table(
        "rulebooks",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "shares",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("content", sa.Text, nullable=False),
    )
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat_at", sa.BigInteger, nullable=False),
        sa.Column("downtime", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "beat_at": 0, "downtime": 0}])
