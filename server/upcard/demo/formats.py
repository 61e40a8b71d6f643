"""The kinds of night that the demo can play."""

from dataclasses import dataclass

from .api import Json

# An odd number, so that every draw has a joker.
TEAMS = {
    "Bower Hour": ["Ann", "Bo"],
    "In the Barn": ["Jo", "Kit"],
    "Loner Rangers": ["Priya", "Marcus"],
    "Stuck Dealers": ["Walt", "June"],
    "Order It Up": ["Zoë", "Tomás"],
    "Kitty Corner": ["Dee", "Hank"],
    "Pale Aces": ["Mei", "Oscar"],
    "Trick or Trump": ["Sam", "Noor"],
    "The Renegades": ["Gus", "Lena"],
    "Nines and Tens": ["Ray", "Odessa"],
    "Pass the Pint": ["Ike", "Fran"],
}
PLAYERS = [player for players in TEAMS.values() for player in players][:14]  # so that two sit out


@dataclass(frozen=True)
class Format:
    headline: str
    rules: Json
    entrants: list[Json]  # the first is the visitor's
    weeks_played: int = 0
    games_played_tonight: int = 0


FORMATS = {
    "league": Format(
        "Week 5 of the demo league is under way.",
        rules={},
        entrants=[{"name": name, "players": players} for name, players in TEAMS.items()],
        weeks_played=4,
    ),
    "progressive": Format(
        "A progressive night is under way: eight hands a game, then the losers move and partners split.",
        rules={
            "partners": "rotating",
            "seating": "losers_move",
            "hands_per_game": 8,
            "game_minutes": None,
            "ties": "unscored_hand",
            "rank_by": "points",
            "bye_scores_average": True,
            "games_per_night": 6,
            "regular_weeks": 1,
            "weekly_prize": "The trophy",
            "side_prizes": [
                {"for": "most_loners", "prize": "A new deck"},
                {"for": "last", "prize": "A book on euchre"},
            ],
        },
        entrants=[{"players": [player]} for player in PLAYERS],
        games_played_tonight=1,
    ),
}
