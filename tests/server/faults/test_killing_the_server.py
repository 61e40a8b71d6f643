from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.support.server import eventually

pytestmark = pytest.mark.both_databases


def send_until_it_dies(card):
    """Gives the last version that was acknowledged."""
    acknowledged = 0
    try:
        while True:
            card.body["lines"] = []
            acknowledged = card.types(card.body["version"] % 9, 0).send()["stored"]
    except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
        return acknowledged


def test_every_acknowledged_card_survives_kill_9(server):
    night = server.league("ABCDEFGH").night()
    cards = {a: night.card(1, a, b) for a, b in ("AB", "CD", "EF", "GH")}
    with ThreadPoolExecutor(len(cards)) as phones:
        sending = {team: phones.submit(send_until_it_dies, card) for team, card in cards.items()}
        try:
            eventually(lambda: all(card.body["version"] > 8 for card in cards.values()))
        finally:
            server.stop()
    server.start()
    for team, card in cards.items():
        game, acknowledged = night.game(1, team), sending[team].result()
        held = game["seen"][card.id]
        assert held in (acknowledged, acknowledged + 1)  # the last answer may have been lost
        assert game["score"] == {"a": (held - 1) % 9, "b": 0}
        history = server.api.get(f"/api/v1/games/{game['id']}/history")["cards"]
        assert sorted(each["version"] for each in history) == list(range(1, held + 1))
