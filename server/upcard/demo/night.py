"""A night that plays itself, a step at a time.

Each step starts from what the server says, so the visitor may draw, rule, pause or close at any moment.
"""

from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from upcard_engine.rules import Rules

from .api import Api, Json
from .league import LEAGUE, close_night
from .tables import play_one_hand, scorecard_id, seated

# How long to wait, counted in steps that had nothing else to do.
BREAK = 8
WATCH_THE_DRAW = 5  # the first hand takes the cards off the board
WAIT_FOR_A_VISITOR = 20
WAIT_FOR_THEIR_NEXT_HAND = 90

MOST_DRAWS = 20  # if everyone else has had a bye, no draw can spare the visitor


@dataclass
class Night:
    api: Api
    visitors_team: int
    random: Random
    season_is_over: bool = False
    _idle: int = BREAK
    _visitors_scorecards: dict[str, int] = field(default_factory=dict)

    def step(self, now: datetime) -> None:
        number = self.api("GET", LEAGUE)["current_week"]
        path = f"{LEAGUE}/weeks/{number}"
        week = self.api("GET", path)
        self.season_is_over = week["status"] != "open"
        if self.season_is_over:
            return
        self._idle += 1
        in_play = next((round_ for round_ in week["rounds"] if _unfinished(round_)), None)
        if in_play:
            self._play(path, in_play, Rules(**week["rules"]), now)
        elif self._idle > BREAK:
            self._idle = 0
            self._move_on(path, week)

    def _play(self, path: str, round_: Json, rules: Rules, now: datetime) -> None:
        if round_["clock"] is None and rules.game_minutes:
            if self._idle > WATCH_THE_DRAW:
                self.api("POST", f"{path}/rounds/{round_['number']}/clock", {"action": "start"})
            return
        if round_["clock"] and round_["clock"]["paused"]:
            return
        games = _unfinished(round_)
        bots_games = [game for game in games if self.visitors_team not in seated(game, "ab")]
        if bots_games:
            self._idle = 0
        elif self._is_waiting_for_visitor(games[0]):
            return
        play_one_hand(self.api, path, self.random.choice(bots_games or games), rules, self.random, now)

    def _is_waiting_for_visitor(self, game: Json) -> bool:
        """Whether to leave the visitor's game alone. Bots finish it only once it has gone quiet."""
        seen = {key: version for key, version in game["seen"].items() if key != scorecard_id(game)}
        if seen != self._visitors_scorecards:
            self._visitors_scorecards, self._idle = seen, 0
        return self._idle <= (WAIT_FOR_THEIR_NEXT_HAND if seen else WAIT_FOR_A_VISITOR)

    def _move_on(self, path: str, week: Json) -> None:
        undrawn = [round_["number"] for round_ in week["rounds"] if not round_["games"]]
        if week["playoff"] and not week["bracket"]:
            if self.api("GET", f"{LEAGUE}/standings")["level"]:
                self.api("POST", f"{LEAGUE}/card-draws", {})
            self.api("POST", f"{LEAGUE}/playoffs", {})
        elif undrawn and not week["playoff"]:
            self._draw(f"{path}/rounds/{undrawn[0]}/draw")
        else:
            close_night(self.api, path)

    def _draw(self, path: str) -> None:
        """Draw a round, again if the visitor gets the bye: they came to keep score."""
        for attempt in range(MOST_DRAWS):
            if self.visitors_team not in self.api("POST", path, {"redraw": attempt > 0})["byes"]:
                return


def _unfinished(round_: Json) -> list[Json]:
    return [game for game in round_["games"] if game["status"] != "final"]
