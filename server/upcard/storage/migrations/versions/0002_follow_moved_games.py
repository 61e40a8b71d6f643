"""Make room for moved games, jumps of the clock, the autopilot and other kinds of night."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("leagues", sa.Column("start_time", sa.Time(), nullable=True))
    op.add_column("weeks", sa.Column("start_time", sa.Time(), nullable=True))
    op.add_column("rounds", sa.Column("more_byes", sa.JSON(), server_default="[]", nullable=False))
    op.add_column("rounds", sa.Column("movers", sa.JSON(), nullable=True))
    op.add_column("weeks", sa.Column("moves", sa.JSON(), server_default="[]", nullable=False))
    op.add_column("cards", sa.Column("hold", sa.String(), nullable=True))
    op.add_column("cards", sa.Column("kept_by", sa.Integer(), nullable=True))
    op.add_column("cards", sa.Column("by_organizer", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("weeks", sa.Column("clock_jumps", sa.JSON(), server_default="[]", nullable=False))
    for table in ("games", "cards"):
        op.add_column(table, sa.Column("partner_a", sa.Integer(), nullable=True))
        op.add_column(table, sa.Column("partner_b", sa.Integer(), nullable=True))
    op.add_column("games", sa.Column("loners", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("weeks", sa.Column("roll", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("weeks", sa.Column("autopilot_since", sa.DateTime(timezone=True), nullable=True))
    op.add_column("rounds", sa.Column("starts_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("teams", sa.Column("was_withdrawn_week", sa.Integer(), nullable=True))
    op.add_column("teams", sa.Column("gives_up_prizes", sa.Boolean(), nullable=True))
    op.add_column("leagues", sa.Column("calendar_id", sa.String(), server_default="upcard", nullable=False))
    op.add_column("leagues", sa.Column("calendar_edition", sa.Integer(), server_default="0", nullable=False))
    op.add_column("leagues", sa.Column("removed", sa.JSON(), server_default="[]", nullable=False))
    op.add_column("rounds", sa.Column("past_games", sa.JSON(), server_default="[]", nullable=False))
    with op.batch_alter_table("handovers", table_kwargs={"sqlite_autoincrement": True}) as handovers:
        handovers.drop_constraint("fk_handovers_team_id", type_="foreignkey")
