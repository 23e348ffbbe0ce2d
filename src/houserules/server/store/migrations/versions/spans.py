"""Each server's own spans of uptime, in place of one row that all of them wrote."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "spans",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("began", sa.BigInteger, nullable=False),
        sa.Column("ended", sa.BigInteger, nullable=False),
    )
    # Schema 0001 left every outage out of its count of time, so all that it counted is one span.
    op.execute("INSERT INTO spans SELECT '0001', 0, beat_at - downtime FROM uptime")
