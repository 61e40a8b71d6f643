"""One night of four teams, from a seed."""

import heapq
from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from tests.support.javascript import FRONTEND
from tests.support.league import League

from .audit import audit
from .organizer import Organizer
from .player import Player
from .table import Table
from .truth import ABSENT_TEAM, TEAMS, RealGame

# Points and minutes. Most faults lie at the start and end of a game, so most games are short.
GAME_LENGTHS = [(10, 25), (5, 11), (5, 11), (5, 11)]


@dataclass(frozen=True)
class Report:
    tally: Counter
    faults: list[str]


def play_a_night(pub, owner, seed, pages=FRONTEND):
    pub.empty(seed)
    chance, tally, played = pub.chance, Counter(), []
    target, minutes = chance.choice(GAME_LENGTHS)
    rules = {"target": target, "game_minutes": minutes, "regular_weeks": 1, "playoffs": False}
    league = League(owner, pub.clock, TEAMS + ABSENT_TEAM, **rules)
    organizer = Organizer(pub, league, minutes)
    players = [
        Player(pub.phone(league, team, pages, chance.choice([0, 0, -200, 3600])), chance, tally)
        for team in "AABCD"
    ]

    for round_ in range(1, Organizer.GAMES + 1):
        games = [RealGame(round_, teams, target) for teams in organizer.draws(round_)]
        tables = [
            Table(pub, game, [player for player in players if player.phone.team in game.teams], organizer)
            for game in games
        ]
        organizer.starts(round_)
        _side_by_side(pub, [organizer.watches(round_, games), *(table.plays() for table in tables)])
        if chance.random() < 0.1:
            organizer.corrects(chance.choice(games))
        played += games
        pub.wait(120)

    _everyone_gets_a_signal(pub)
    faults = audit(league, played, organizer.paper_scores, tally)
    return Report(tally, faults)


def _side_by_side(pub, scripts):
    """Each script yields the seconds until its next step."""
    due = [(pub.clock(), place) for place in range(len(scripts))]
    while due:
        at, place = heapq.heappop(due)
        pub.wait(max(0, (at - pub.clock()).total_seconds()))
        if (seconds := next(scripts[place], None)) is not None:
            heapq.heappush(due, (pub.clock() + timedelta(seconds=seconds), place))


def _everyone_gets_a_signal(pub):
    for phone in pub.phones:
        phone.has_wifi("good")
    for _ in range(2):
        pub.wait(25)
        for phone in pub.phones:
            phone.look()
