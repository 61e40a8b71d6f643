"""Leagues in the third round of their fifth week, played through the API."""

import json
import random
from datetime import timedelta
from itertools import count

from sqlalchemy import Integer, String, cast, func, literal, select

from tests.benchmarks.load import rate, request
from tests.support.league import League
from upcard.hosting.startup import connected
from upcard.storage.database import transaction
from upcard.storage.tables import Base

SEED = 2027
TABLES_WRITING = 8  # at every size, so that only the league's size differs
# Two hands in three score 1. Side a reaches ten on the last.
GAME = "a1 b1 a2 b1 a1 b2 a1 a4 b1 a1"
PLAYED = ("leagues", "teams", "players", "weeks", "rounds", "games", "cards", "card_versions", "activity")


class FifthWeek:
    def __init__(self, server, teams):
        self.server, chance = server, random.Random(SEED)
        first_night = (server.clock() - timedelta(weeks=4)).date().isoformat()
        names = [f"Team {number}" for number in range(1, teams + 1)]
        # A long game, so that no deadline passes while it is measured.
        self.league = League(server.api, server.clock, names, first_night=first_night, game_minutes=600)
        self._token, self._turns = self.league.issue_pass()["token"], count()
        for week in range(1, 5):
            night = self.league.night(week)
            for round_ in range(1, 5):
                self._play(night, round_, chance)
            if server.api.call("POST", f"{night.path}/close", {}).status == 409:
                server.api.post(f"{night.path}/card-draws")
                night.close()
        self.night = self.league.night(5)
        for round_ in (1, 2):
            self._play(self.night, round_, chance)
        self.cards = self._draw(self.night, 3, chance)[:TABLES_WRITING]
        self.night.clock(3, "start")

    def _draw(self, night, round_, chance):
        names = chance.sample(list(self.league.ids), len(self.league.ids))
        pairs = list(zip(names[::2], names[1::2], strict=True))
        night.draw(round_, *pairs)
        return [night.card(round_, a, b) for a, b in pairs]

    def _play(self, night, round_, chance):
        cards = self._draw(night, round_, chance)
        for card in cards:
            card.taps(" ".join(GAME.split()[:-1] + ["b1"] * chance.randrange(4) + ["a1"]))
        rate(self.server, [self._sending(card) for card in cards])

    def _sending(self, card, path=None):
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
        return request("PUT", path or card.path, headers, json.dumps(card.next_version()).encode())

    def next_hand(self, path=None):
        """The request for the next table's next hand. A finished game starts over."""
        card = self.cards[next(self._turns) % len(self.cards)]
        hands = GAME.split()
        if len(card.body["lines"]) == len(hands):
            card.body["lines"] = []
        return self._sending(card.taps(hands[len(card.body["lines"])]), path)

    def check_nothing_was_lost(self):
        held = {
            key: version for game in self.night.round(3)["games"] for key, version in game["seen"].items()
        }
        assert held == {card.id: card.body["version"] for card in self.cards}


def store_copies(settings, copies):
    """Bulk for the tables and their indexes: the one league's rows again, under new ids."""
    tables = [table for table in Base.metadata.sorted_tables if table.name in PLAYED]
    with connected(settings), transaction() as connection:
        step = max(connection.scalar(select(func.max(table.c.id))) for table in tables if "id" in table.c)
        for table in tables:
            first_key = next(iter(table.primary_key))
            for copy in range(1, copies + 1):
                rows = select(*(_copied(column, copy, step) for column in table.c)).where(first_key <= step)
                connection.execute(table.insert().from_select(list(table.c), rows))


def _copied(column, copy, step):
    if isinstance(column.type, Integer) and (column.foreign_keys or column.name == "id"):
        return column + copy * step
    return column + cast(literal(copy), String) if column.unique else column
