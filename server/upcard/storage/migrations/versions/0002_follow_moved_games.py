"""Follow games that move, know whose phone keeps a scorecard, and note jumps of the clock."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("weeks", sa.Column("moves", sa.JSON(), server_default="[]", nullable=False))
    op.add_column("cards", sa.Column("hold", sa.String(), nullable=True))
    op.add_column("cards", sa.Column("kept_by", sa.Integer(), nullable=True))
    op.add_column("cards", sa.Column("by_organizer", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("weeks", sa.Column("clock_jumps", sa.JSON(), server_default="[]", nullable=False))
