"""A night of two rounds with a little of everything in it, for tests of keeping and moving a league."""

from tests.support.league import League

TEAMS = ["Zoë's 🃏", "Bower Hour", "In the Barn", "Nine High", "Stuck Dealers"]
ZOE, BOWER, BARN, NINE, STUCK = TEAMS
STANDINGS = [
    (ZOE, 2, 0, 21, 11),
    (BARN, 2, 0, 10, 7),
    (BOWER, 1, 1, 13, 17),
    (STUCK, 1, 1, 8, 10),
    (NINE, 0, 2, 13, 20),
]


def play(api, clock):
    """Week 1 is closed, and week 2 has a game in play."""
    league = League(api, clock, TEAMS, name="Short Night", games_per_night=2)
    phone = api.holding(league.issue_pass(ZOE)["token"])
    night = league.night()
    night.draw(1, (ZOE, BOWER), (BARN, NINE), bye=STUCK)
    night.clock(1, "start")
    card = night.card(1, ZOE, BOWER, phone).taps("a4 b2 b1 a1 b4")
    card.send()
    card.undo().taps("a2 a4").send()
    night.beats(1, BARN, NINE, 10, 7)
    night.draw(2, (ZOE, STUCK), (BOWER, NINE), bye=BARN)
    night.beats(2, ZOE, STUCK, 10, 8)
    league.rule(night.game(2, BOWER), 10, 6)
    night.close()
    league.night(2).card(1, ZOE, NINE, phone).taps("a1 b2").send()
    return league


def standings(api, slug="short-night"):
    rows = api.get(f"/api/v1/leagues/{slug}/weeks/1")["standings"]
    return [
        (row["name"], row["wins"], row["losses"], row["points_for"], row["points_against"]) for row in rows
    ]
