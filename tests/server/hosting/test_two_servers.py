from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.api import Api
from tests.support.server import Server, eventually

pytestmark = pytest.mark.both_databases


@pytest.fixture(scope="module")
def servers(tmp_path_factory, postgresql):
    url = postgresql.new_database()
    with (
        Server(tmp_path_factory.mktemp("one"), database_url=url) as one,
        Server(tmp_path_factory.mktemp("other"), database_url=url) as other,
    ):
        yield [server.ready() for server in (one.launch(), other.launch())]


def score(event):
    return event["week"]["rounds"][0]["games"][0]["score"]


def test_a_hand_sent_to_either_reaches_the_viewers_of_both(servers):
    league = servers[0].league()
    card, token = league.night().card(1, "A", "B"), league.issue_pass()["token"]
    viewers = [server.follow(league) for server in servers]
    for points, server in enumerate(servers, 1):
        card.api = Api.at(server.url).holding(token)
        card.taps("a1").send()
        assert [score(next(viewer)) for viewer in viewers] == [{"a": points, "b": 0}] * 2


def test_both_survive_a_restart_of_the_database(servers, postgresql):
    league = servers[0].league()
    card = league.night().card(1, "A", "B").taps("a1")
    card.send()
    viewer = servers[1].follow(league)
    postgresql.stop()
    try:
        card.api.refused(503, "PUT", card.path, card.taps("b2").next_version())
        card.api.refused(503, "GET", "/healthz")
        assert list(viewer) == []  # silence must not pass for "no change"
    finally:
        postgresql.start()
    viewer = servers[1].follow(league)
    assert card.api.put(card.path, card.body)["stored"] == 2
    assert score(next(viewer)) == {"a": 1, "b": 2}


def test_writers_waiting_on_one_league_hold_up_no_reader(servers):
    """With psycopg imported before gevent had patched, the first of them would freeze the worker."""
    server = servers[0]
    league = server.league()
    cards = [league.night().card(1, "A", "B").taps("a1") for _ in range(20)]
    url = server.settings.database_url
    with psycopg.connect(url) as holder, ThreadPoolExecutor(len(cards)) as phones:
        holder.execute("SELECT 1 FROM leagues WHERE slug = %s FOR UPDATE", [league.slug])
        sent = [phones.submit(card.api.call, "PUT", card.path, card.next_version()) for card in cards]
        eventually(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        assert league.night().round(1)["games"] == []
        assert not all(each.done() for each in sent)
        holder.rollback()
    assert {each.result().status for each in sent} <= {200, 503}


def test_more_organizers_reading_than_there_are_connections(servers):
    league = servers[0].league()
    with ThreadPoolExecutor(40) as laptops:
        answers = laptops.map(lambda _: league.api.call("GET", f"{league.path}/passes"), range(80))
    assert {answer.status for answer in answers} == {200}
