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
from .truth import ABSENT, RealGame

USUAL = {"target": 10, "game_minutes": 25, "hands_per_game": None, "ties": "play_on", "partners": "fixed"}
# Most faults lie at the start and end of a game, so most games are short.
SHORT = USUAL | {"target": 5, "game_minutes": 11}
FOUR_HANDS = SHORT | {"hands_per_game": 4}
RELEASED_FORMATS = [USUAL, SHORT, SHORT]
FORMATS = [
    *RELEASED_FORMATS,
    FOUR_HANDS,
    FOUR_HANDS | {"partners": "rotating", "ties": "stand"},
    FOUR_HANDS | {"partners": "rotating", "ties": "unscored_hand"},
]


@dataclass(frozen=True)
class Report:
    tally: Counter
    faults: list[str]


def play_a_night(pub, owner, seed, pages=FRONTEND):
    pub.empty(seed)
    chance, tally, played = pub.chance, Counter(), []
    formats = FORMATS if pages == FRONTEND else RELEASED_FORMATS
    rules = formats[seed % len(formats)]
    pub.note(rules)
    if rules["partners"] == "rotating":
        entrants, owners = {name: [name] for name in "ABCDEFGH" + ABSENT}, "ABCDE"
    else:
        entrants, owners = "ABCD" + ABSENT, "AABCD"
    league = League(owner, pub.clock, entrants, regular_weeks=1, playoffs=False, **rules)
    organizer = Organizer(pub, league, rules)
    phones = [pub.phone(league, name, pages, clock_out=chance.choice([0, 0, -200, 3600])) for name in owners]
    players = [Player(phone, chance, tally) for phone in phones]

    for round_ in range(1, Organizer.GAMES + 1):
        games = [RealGame(round_, sides, rules) for sides in organizer.draws(round_)]
        tables = [
            Table(
                pub,
                game,
                [player for player in players if player.phone.team in "".join(game.sides)],
                organizer,
            )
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
