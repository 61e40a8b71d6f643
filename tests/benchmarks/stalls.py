"""How long a hand waits while the server does something large."""

import json
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.benchmarks.load import rate

SIGNUPS = "Team,Player 1,Player 2\n" + "".join(f"Aces {n},Ann Smith{n},Bo Jones{n}\n" for n in range(800))
LARGE_CARDS, LINES = 10, 300


def large_requests(week):
    league, team = week.league.path, week.league.ids["Team 1"]
    rule = {"rules": {"shutout_euchre_points": 4}, "apply_to_weeks": [1, 2, 3, 4, 5]}
    yield "the workbook", "GET", f"{league}/season.xlsx", None
    yield "hands.csv", "GET", f"{league}/hands.csv", None
    yield "a rule's preview", "PATCH", f"{league}?preview=true", rule
    yield "a sign-up preview", "POST", f"{league}/signups?preview=true", SIGNUPS.encode()
    yield "statistics", "GET", f"{league}/statistics", None
    yield "standings", "GET", f"{league}/standings", None
    yield "a team's games", "GET", f"{league}/teams/{team}/games", None
    yield "a backup", "GET", "/api/v1/backup", None
    yield "adding time", "POST", f"{week.night.path}/rounds/3/clock", {"action": "add", "minutes": 1}
    card = _large_cards(week)
    yield "a large scorecard", "PUT", card.path, json.dumps(card.next_version()).encode()
    yield "the week, with it", "GET", week.night.path, None
    yield "its history", "GET", f"/api/v1/games/{card.send()['game']['id']}/history", None


def _large_cards(week):
    """Ten for one game, each with as many lines and struck lines as are allowed."""
    teams = [week.league.name(team) for team in week.night.round(3)["games"][-1]["teams"].values()]
    for place in range(LARGE_CARDS):
        card = week.night.card(3, *teams).taps(" ".join(["a1"] * place + ["b1"] * (LINES - place)))
        card.body["struck"] = list(card.body["lines"])
        card.send()
    return card


def longest_waits(week):
    """By request, in ordinary writes."""

    def a_hand():
        return 1 / rate(week.server, [week.next_hand()], connections=1)

    ordinary, waits = median(a_hand() for _ in range(100)), {}
    with ThreadPoolExecutor(1) as other:
        for name, method, path, body in large_requests(week):
            a_hand()  # so that no kept answer will do
            running, seconds = other.submit(week.server.api.call, method, path, body), [a_hand()]
            while not running.done():
                seconds.append(a_hand())
            assert running.result().status == 200, running.result().content
            waits[name] = max(seconds) / ordinary
    return waits
