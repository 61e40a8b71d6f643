"""The league `demo`, with four weeks already played."""

from datetime import UTC, date, datetime, time, timedelta
from random import Random

from upcard_engine.rules import Rules

from .api import Api
from .tables import play_past_game

SLUG = "demo"
LEAGUE = f"/leagues/{SLUG}"
WEEKS_PLAYED = 4
FIRST_DEAL = time(19, tzinfo=UTC)

# An odd number, so that every draw has a joker. The first is the visitor's.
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


def set_up_league(api: Api, today: date, random: Random) -> int:
    """Found the league and play its first weeks. Returns the id of the visitor's team."""
    first_night = today - timedelta(weeks=WEEKS_PLAYED)
    api("POST", "/leagues", {"name": "Demo", "first_night": first_night.isoformat(), "timezone": "UTC"})
    teams: list[int] = [
        api("POST", f"{LEAGUE}/teams", {"name": name, "players": players})["id"]
        for name, players in TEAMS.items()
    ]
    for week in range(1, WEEKS_PLAYED + 1):
        week_path = f"{LEAGUE}/weeks/{week}"
        away = random.sample(teams[1:], random.randint(0, 1))
        api("PUT", f"{week_path}/attendance", {"teams": [team for team in teams if team not in away]})
        _play_night(api, week_path, first_night + timedelta(weeks=week - 1), random)
    api("PUT", f"{LEAGUE}/weeks/{WEEKS_PLAYED + 1}/attendance", {"teams": teams})
    return teams[0]


def close_night(api: Api, week_path: str) -> None:
    if api("GET", week_path)["level"]:
        api("POST", f"{week_path}/card-draws", {})
    api("POST", f"{week_path}/close", {})


def _play_night(api: Api, week_path: str, night: date, random: Random) -> None:
    rules = Rules()
    for number in range(1, rules.games_per_night + 1):
        began = datetime.combine(night, FIRST_DEAL) + timedelta(minutes=30 * (number - 1))
        for game in api("POST", f"{week_path}/rounds/{number}/draw", {})["games"]:
            play_past_game(api, week_path, game, rules, random, began)
    close_night(api, week_path)
