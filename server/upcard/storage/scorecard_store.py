"""The queries behind every tap at a table.

They skip the ORM and touch one game's rows alone, so a write costs the same in a league of any size.
"""

from typing import Any, cast

from sqlalchemy import Executable, Table, and_, bindparam, insert, or_, select, update

from .database import connection
from .models import Game, League, Round, Scorecard, ScorecardVersion, Week

Record = Any  # a row, with its statement's columns as attributes

_leagues, _weeks, _rounds, _games, _scorecards, _versions = (
    cast(Table, model.__table__) for model in (League, Week, Round, Game, Scorecard, ScorecardVersion)
)

LOCK_LEAGUE = (
    select(*_leagues.c["id", "revision", "next_deadline", "card_draws"])
    .where(_leagues.c.slug == bindparam("slug"))
    .with_for_update(key_share=True)
)
# A week's columns, its round's clock and the pair's game, whose `id` is None if there is none.
SEAT = (
    select(
        _weeks.c.id.label("week_id"),
        *_weeks.c["rules", "status", "playoff", "active_at", "card_draws", "moves", "autopilot_since"],
        _rounds.c.clock,
        _games,
    )
    .select_from(_weeks)
    .outerjoin(_rounds, and_(_rounds.c.week_id == _weeks.c.id, _rounds.c.number == bindparam("round")))
    .outerjoin(_games, and_(_games.c.round_id == _rounds.c.id, _games.c.pair == bindparam("pair")))
    .where(_weeks.c.league_id == bindparam("league"), _weeks.c.number == bindparam("week"))
)
# The scorecards of a game, and the scorecard `key` wherever it is.
NEARBY_SCORECARDS = select(_scorecards).where(
    or_(
        and_(*(_scorecards.c[name] == bindparam(name) for name in ("week_id", "round", "pair"))),
        and_(_scorecards.c.league_id == bindparam("league"), _scorecards.c.key == bindparam("key")),
    )
)
VERSION = select(_versions.c.contents).where(
    _versions.c.card_id == bindparam("scorecard"), _versions.c.version == bindparam("version")
)
ADD_SCORECARD, ADD_VERSION = insert(_scorecards), insert(_versions)
UPDATE_LEAGUE, UPDATE_WEEK, UPDATE_GAME, UPDATE_SCORECARD = (
    update(table).where(table.c.id == bindparam("row")) for table in (_leagues, _weeks, _games, _scorecards)
)


def run(statement: Executable, **values: Any) -> Any:
    """An insert or an update sets the columns that are named."""
    return connection().execute(statement, values)
