"""The rules of a euchre league: pure, typed, standard library only.

Values are immutable. The time and the random generator are always arguments.
"""

from .bracket import Bracket, play_out
from .card_draws import CardDraw
from .clock import RoomClock
from .draw import Draw
from .errors import NotNow, RuleError
from .game import Game, judge
from .lines import Hand, Line, Misdeal, Renege, ScoreLine, points
from .possible import is_possible
from .records import Record, RoundResults, night_records, season_records
from .results import Result, Ruling
from .rules import Rules, SidePrize
from .score import Score, Side
from .scorecards import Scorecard
from .scoring import Tally, score_lines
from .seating import Seating
from .sides import Sides
from .standings import Standings

__all__ = [
    "Bracket",
    "CardDraw",
    "Draw",
    "Game",
    "Hand",
    "Line",
    "Misdeal",
    "NotNow",
    "Record",
    "Renege",
    "Result",
    "RoomClock",
    "RoundResults",
    "RuleError",
    "Rules",
    "Ruling",
    "Score",
    "ScoreLine",
    "Scorecard",
    "Seating",
    "Side",
    "SidePrize",
    "Sides",
    "Standings",
    "Tally",
    "is_possible",
    "judge",
    "night_records",
    "play_out",
    "points",
    "score_lines",
    "season_records",
]
