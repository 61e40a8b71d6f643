"""The league `demo`, with some games already played."""

from datetime import UTC, datetime, time, timedelta
from random import Random

from upcard_engine.rules import Rules

from .api import Api, Json
from .formats import Format
from .tables import play_past_game

SLUG = "demo"
LEAGUE = f"/leagues/{SLUG}"
FIRST_DEAL = time(19, tzinfo=UTC)
A_GAME = timedelta(minutes=30)


def set_up_league(api: Api, format_: Format, now: datetime, random: Random) -> Json:
    """Found the league and play it up to now. Returns the visitor's team."""
    first_night = now.date() - timedelta(weeks=format_.weeks_played)
    founding = {"name": "Demo", "first_night": first_night.isoformat(), "timezone": "UTC"}
    rules = Rules(**api("POST", "/leagues", {**founding, "rules": format_.rules})["rules"])
    entered = [api("POST", f"{LEAGUE}/teams", entrant) for entrant in format_.entrants]
    teams = [team["id"] for team in entered]
    for week in range(format_.weeks_played):
        week_path = f"{LEAGUE}/weeks/{week + 1}"
        away = random.sample(teams[1:], random.randint(0, 1))
        api("PUT", f"{week_path}/attendance", {"teams": [team for team in teams if team not in away]})
        began = datetime.combine(first_night + timedelta(weeks=week), FIRST_DEAL)
        _play_rounds(api, week_path, rules.games_per_night, rules, began, random)
        close_night(api, week_path)
    tonight, games = f"{LEAGUE}/weeks/{format_.weeks_played + 1}", format_.games_played_tonight
    api("PUT", f"{tonight}/attendance", {"teams": teams})
    _play_rounds(api, tonight, games, rules, now - games * A_GAME, random)
    return entered[0]


def close_night(api: Api, week_path: str) -> None:
    if api("GET", week_path)["level"]:
        api("POST", f"{week_path}/card-draws", {})
    api("POST", f"{week_path}/close", {})


def _play_rounds(api: Api, week_path: str, count: int, rules: Rules, began: datetime, random: Random) -> None:
    for before in range(count):
        for game in api("POST", f"{week_path}/rounds/{before + 1}/draw", {})["games"]:
            play_past_game(api, week_path, game, rules, random, began + before * A_GAME)
