"""A table's phone, the organizer's screen, the board and the public page tell the same night."""

import math
import re
from datetime import datetime

from e2e.night.screen import NightScreen
from e2e.table.phone import Phone
from tests.support.server import eventually

TEAMS = {"Aces": ["Ann", "Bo"], "Barn": ["Jo", "Kit"], "Clubs": ["Cy", "Di"], "Deuces": ["Ed", "Fay"]}
ACES, BARN, CLUBS, DEUCES = TEAMS
ROOM = ("organizer", "board", "public")

# Where each screen shows each fact.
PLACES = {
    "phone": {
        "round": ".bar h1",
        "clock": "[role=timer]",
        "score": ".scoreboard",
        "winner": ".announcement",
    },
    "organizer": {
        "round": "[aria-label='Next step'] h2",
        "clock": "[role=timer]",
        "score": ".game-row",
        "winner": ".winner",
    },
    "board": {
        "round": ".board-stage",
        "clock": "[role=timer], .other-clocks li",
        "score": ".board-sides, .bracket-match",
        "winner": ".board-winner",
    },
    "public": {
        "round": ".week > :first-child h3, .bracket-round:has(.seated) .eyebrow",
        "clock": "[role=timer], .other-clocks li",
        "score": ".game, .bracket-match",
        "winner": ".honor",
    },
}


class Screens:
    def __init__(self, server, league, new_phone, new_laptop):
        self.server, self.league = server, league
        self.phone = Phone(new_phone(), server.url).scans(league.issue_pass(ACES))
        self.organizer = NightScreen(new_phone(), server, league.slug)
        self.pages = {"phone": self.phone.page, "organizer": self.organizer.page}
        for name, address in (("board", "board"), ("public", "l")):
            self.pages[name] = new_laptop()
            self.pages[name].goto(f"{server.url}/{address}/{league.slug}")

    def show(self, fact, holds, on=PLACES):
        """On each screen, one of the places for this fact comes to hold."""
        for name in on:
            self._wait_for(name, self.pages[name].locator(PLACES[name][fact]), holds)

    def _wait_for(self, name, places, holds):
        def texts():
            return [" ".join(text.split()) for text in places.all_text_contents()]

        eventually(lambda: any(map(holds, texts())), lambda: f"The {name} shows {texts()}")

    def show_round(self, name, on=PLACES):
        self.show("round", lambda text: name in text, on)

    def show_score(self, **score):
        def holds(text):
            return all(re.search(rf"{team}\D*{points}(?!\d)", text) for team, points in score.items())

        self.show("score", holds)

    def show_clock(self, game):
        """The time that the server says this game has left, give or take a tick."""

        def holds(text):
            left = datetime.fromisoformat(game["deadline"]) - self.server.clock()
            found = re.search(r"(\d+):(\d\d)", text)
            return found and abs(60 * int(found[1]) + int(found[2]) - left.total_seconds()) < 2

        self.show("clock", holds)

    def show_winner(self, team, *more):
        """The phone names the team. The room's screens also give its players and its prize."""
        self.show("winner", lambda text: f"{team} win" in text, on=["phone"])
        self.show("winner", lambda text: all(each in text for each in (team, *more)), on=ROOM)


def player(league, name):
    teams = league.api.get(league.path)["teams"]
    return next(each["id"] for team in teams for each in team["players"] if each["name"] == name)


def game_one_outlasts_the_next_draw(screens, night):
    night.draw(1, (ACES, BARN), (CLUBS, DEUCES))
    night.clock(1, "start")
    screens.show_round("Game 1 of 2")
    screens.show_clock(night.game(1, ACES))
    screens.show("score", lambda text: "Ann & Sue" in text and "Jo & Kit" in text, on=["phone"])

    screens.phone.taps("Aces4 Barn1 Barn2")
    screens.show_score(Aces=4, Barn=3)
    screens.phone.presses("Undo")
    screens.show_score(Aces=4, Barn=1)

    night.clock(1, "pause")
    minutes, seconds = divmod(math.ceil(night.round(1)["clock"]["seconds_left"]), 60)
    screens.show("clock", lambda text: f"{minutes}:{seconds:02}" in text)
    night.clock(1, "resume")
    night.clock(1, "add", minutes=5, game=night.game(1, ACES)["id"])
    screens.show_clock(night.game(1, ACES))

    night.beats(1, CLUBS, DEUCES, 10, 3)
    night.draw(2, (ACES, CLUBS), (BARN, DEUCES))
    screens.show_round("Game 2 of 2", on=ROOM)
    screens.phone.says("Your next game is ready")
    screens.show_round("Game 1 of 2", on=["phone"])
    screens.show_clock(night.game(1, ACES))
    screens.phone.taps("Aces4 Aces2")
    screens.phone.presses("Next game")


def game_two_is_corrected_and_the_night_closed(screens, night):
    league = night.league
    night.clock(2, "start")
    screens.show_round("Game 2 of 2")
    screens.show_clock(night.game(2, ACES))

    night.beats(2, CLUBS, ACES, 10, 8)
    screens.show_score(Aces=8, Clubs=10)
    league.rule(night.game(2, ACES), 10, 8)
    screens.show_score(Aces=10, Clubs=8)

    night.beats(2, BARN, DEUCES, 10, 2)
    screens.organizer.finish("Close the night", "Close the night")
    screens.show_winner(ACES, "Ann & Sue", "A six-pack")
    league.api.post(f"{league.path}/disqualifications", {"team": league.ids[ACES], "week": 1})
    screens.show_winner(CLUBS, "Cy & Di", "A six-pack")


def the_champion_is_disqualified(screens, night):
    league = night.league
    league.clock.advance(days=7)
    league.api.post(f"{league.path}/playoffs", {"size": 2})
    night.clock(1, "start")
    screens.organizer.visit(league.slug)
    for page in screens.pages.values():
        page.reload()
    screens.show_round("Final")
    screens.show_clock(night.game(1, ACES))

    screens.phone.taps("Aces4 Clubs1")
    screens.show_score(Aces=4, Clubs=1)
    screens.phone.taps("Aces4 Aces2")
    screens.phone.says("are the champions")
    screens.organizer.finish("Close the night", "Close the night")
    screens.show_winner(ACES, "Zed & Bo", "A gift card")

    league.api.post(f"{league.path}/disqualifications", {"team": league.ids[ACES], "week": 2, "season": True})
    screens.show("winner", lambda text: f"goes to {CLUBS}" in text and "A gift card" not in text, on=ROOM)


def test_every_screen_agrees_at_each_step_of_a_night_and_its_playoffs(server, phone, laptop):
    prize = {"league_prize_goes_to": "playoffs", "league_prize": "A gift card"}
    league = server.league(TEAMS, games_per_night=2, regular_weeks=1, **prize)
    league.api.put(f"{league.path}/weeks/1/substitutes/{player(league, 'Bo')}", {"name": "Sue"})
    league.api.post(f"{league.path}/players/{player(league, 'Ann')}/replacement", {"week": 2, "name": "Zed"})
    screens = Screens(server, league, phone, laptop)

    game_one_outlasts_the_next_draw(screens, league.night(1))
    game_two_is_corrected_and_the_night_closed(screens, league.night(1))
    the_champion_is_disqualified(screens, league.night(2))
