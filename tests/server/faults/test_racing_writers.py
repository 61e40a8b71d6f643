from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest

pytestmark = pytest.mark.both_databases

RACERS = 16


def race(calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as racers:
        return list(racers.map(run, calls))


def test_many_phones_on_one_game_make_one_game(server):
    night = server.league().night()
    cards = [
        night.card(1, "A", "B").taps("a2") if number % 2 else night.card(1, "B", "A").taps("b2")
        for number in range(RACERS)
    ]
    receipts = race([card.send for card in cards])
    (game,) = night.round(1)["games"]
    assert {receipt["game"]["id"] for receipt in receipts} == {game["id"]}
    assert game["seen"] == {card.id: 1 for card in cards}
    assert sorted(game["score"].values()) == [0, 2]


def test_versions_of_one_card_leave_the_highest(server):
    night = server.league(target=99).night()
    card = night.card(1, "A", "B").taps("a1 " * RACERS)
    versions = [{**card.body, "version": n, "lines": card.body["lines"][:n]} for n in range(1, RACERS + 1)]
    race([partial(server.api.put, card.path, body) for body in versions + versions[-4:]])
    game = night.game(1, "A")
    assert (game["seen"], game["score"]) == ({card.id: RACERS}, {"a": RACERS, "b": 0})


def test_cards_that_claim_one_team_seat_it_once(server):
    night = server.league("ABCDEFGHI").night()
    receipts = race([night.card(1, "A", rival).taps("a1").send for rival in "BCDEFGHI"])
    assert Counter(receipt["problem"] for receipt in receipts) == {None: 1, "pairing_clash": 7}
    assert len(night.round(1)["games"]) == 1


def test_many_organizers_drawing_one_round_make_one_draw(server):
    night = server.league("ABCDEFGHI").night()
    answers = race([partial(server.api.call, "POST", f"{night.path}/rounds/1/draw", {})] * RACERS)
    assert Counter(answer.status // 100 for answer in answers) == {2: 1, 4: RACERS - 1}
    drawn = night.round(1)
    assert [answer.json["games"] for answer in answers if answer.status != 409] == [drawn["games"]]
    seated = [team for game in drawn["games"] for team in game["teams"].values()]
    assert sorted([*seated, drawn["bye"]]) == sorted(night.ids.values())


def test_the_autopilot_survives_a_restart_and_two_workers_make_one_draw(server):
    league = server.league("ABCDEFGHI")
    night = league.night()
    night.draw(1)
    night.clock(1, "start")
    server.api.put(f"{night.path}/autopilot", {"on": True})
    server.stop()
    server.clock.advance(minutes=31)
    server.start()
    seen = race([partial(night.round, 2)] * RACERS)
    assert all(each == seen[0] for each in seen)
    assert (len(seen[0]["games"]), seen[0]["clock"]["started_at"]) == (
        4,
        night.round(1)["clock"]["break_ends_at"],
    )
    log = [entry["what"] for entry in server.api.get(f"{league.path}/activity")["activity"]]
    assert log.count("Drew game 2 of week 1.") == 1
