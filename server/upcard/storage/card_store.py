"""The queries behind every tap at a table.

They skip the ORM and touch one game's rows alone, so a write costs the same in a league of any size.
"""

from datetime import datetime
from typing import Any, cast

from sqlalchemy import Connection, Row, Table, and_, bindparam, insert, or_, select, update

from .models import Card, CardVersion, Game, League, Round, Week

leagues, weeks, rounds, games, cards, versions = (
    cast(Table, model.__table__) for model in (League, Week, Round, Game, Card, CardVersion)
)
Record = Row[*tuple[Any, ...]]

_LOCK_LEAGUE = (
    select(*leagues.c["id", "revision", "next_deadline", "card_draws"])
    .where(leagues.c.slug == bindparam("slug"))
    .with_for_update(key_share=True)
)
_SEAT = (
    select(
        weeks.c.id.label("week_id"),
        *weeks.c["rules", "status", "playoff", "active_at", "card_draws"],
        rounds.c.clock,
        games,
    )
    .select_from(weeks)
    .outerjoin(rounds, and_(rounds.c.week_id == weeks.c.id, rounds.c.number == bindparam("round")))
    .outerjoin(games, and_(games.c.round_id == rounds.c.id, games.c.pair == bindparam("pair")))
    .where(weeks.c.league_id == bindparam("league"), weeks.c.number == bindparam("week"))
)
_CARDS = select(cards).where(
    or_(
        and_(
            cards.c.week_id == bindparam("week"),
            cards.c.round == bindparam("round"),
            cards.c.pair == bindparam("pair"),
        ),
        and_(cards.c.league_id == bindparam("league"), cards.c.key == bindparam("key")),
    )
)
_VERSION = select(versions.c.contents).where(
    versions.c.card_id == bindparam("card"), versions.c.version == bindparam("version")
)
_ADD_CARD = insert(cards).returning(cards.c.id)
_ADD_VERSION = insert(versions)
_UPDATE = {
    table: update(table).where(table.c.id == bindparam("row")) for table in (leagues, weeks, games, cards)
}


class CardStore:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def lock_league(self, slug: str) -> Record | None:
        return self._execute(_LOCK_LEAGUE, {"slug": slug}).first()

    def seat(self, league_id: int, week: int, round_: int, pair: str) -> Record | None:
        """A week's columns, its round's clock and the pair's game, whose `id` is None if there is none."""
        return self._execute(
            _SEAT, {"league": league_id, "week": week, "round": round_, "pair": pair}
        ).first()

    def cards(self, league_id: int, week_id: int, round_: int, pair: str, key: str) -> list[Record]:
        """The cards of a game, and the card `key` wherever it is."""
        address = {"league": league_id, "week": week_id, "round": round_, "pair": pair, "key": key}
        return list(self._execute(_CARDS, address))

    def version(self, card_id: int, version: int) -> dict[str, Any] | None:
        return self._execute(_VERSION, {"card": card_id, "version": version}).scalar()

    def add_card(self, **columns: Any) -> int:
        return int(self._execute(_ADD_CARD, columns).scalar_one())

    def add_version(self, card_id: int, contents: dict[str, Any], at: datetime, device: str) -> None:
        row = {"card_id": card_id, "version": contents["version"], "contents": contents}
        self._execute(_ADD_VERSION, {**row, "received_at": at, "device": device})

    def update(self, table: Table, row: int, **columns: Any) -> None:
        self._execute(_UPDATE[table], {"row": row, **columns})
