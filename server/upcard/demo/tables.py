"""Bots at a table, keeping a scorecard as a phone would."""

from dataclasses import asdict, replace
from datetime import datetime, timedelta
from random import Random

from upcard_engine.lines import Hand, Misdeal
from upcard_engine.play.seats import Seat
from upcard_engine.rules import Rules
from upcard_engine.scoring import score_lines

from .api import Api, Json
from .bots import play_hand

SECONDS_A_HAND = (100, 170)


def scorecard_id(game: Json) -> str:
    return f"demo-bots-game-{game['id']}"


def seated(game: Json, sides: str) -> list[int]:
    """The entrants on side "a", "b" or both."""
    return [pair[side] for pair in (game["teams"], game["partners"]) if pair for side in sides]


def play_one_hand(api: Api, week_path: str, game: Json, rules: Rules, random: Random, now: datetime) -> None:
    """Add a hand to the server's copy of a game, whoever kept score until now."""
    held = api("GET", f"/games/{game['id']}")
    if held["status"] == "time_up":
        _send(api, week_path, held, lines=held["lines"], done=True)
        return
    hand = play_hand(Seat(len(held["lines"]) % len(Seat)), rules, random, now)
    _send(api, week_path, held, lines=[*held["lines"], _written(hand, game, random)])


def play_past_game(
    api: Api, week_path: str, game: Json, rules: Rules, random: Random, began: datetime
) -> None:
    """Play a whole game at a real table's pace, so that some end on time."""
    deadline = began + timedelta(minutes=rules.game_minutes) if rules.game_minutes else None
    hands: list[Hand | Misdeal] = []
    at = began
    while not (tally := score_lines(hands, rules, deadline)).ended_by:
        at += timedelta(seconds=random.randint(*SECONDS_A_HAND))
        if deadline and at > deadline and tally.score.leader:
            break
        hands.append(play_hand(Seat(len(hands) % len(Seat)), rules, random, at))
    lines = [_written(hand, game, random) for hand in hands]
    _send(api, week_path, game, lines=lines, started_at=began.isoformat(), done=True)


def _send(api: Api, week_path: str, game: Json, **scorecard: object) -> None:
    others = dict(game["seen"])
    version = others.pop(scorecard_id(game), 0) + 1
    sides = {"teams": game["teams"], "partners": game["partners"]}
    body = {"version": version, **sides, "seen": others, **scorecard}
    api("PUT", f"{week_path}/rounds/{game['round']}/scorecards/{scorecard_id(game)}", body)


def _written(hand: Hand | Misdeal, game: Json, random: Random) -> Json:
    if isinstance(hand, Hand) and hand.alone and game["partners"]:
        hand = replace(hand, alone_by=random.choice(seated(game, hand.maker)))
    fields = {name: value for name, value in asdict(hand).items() if value is not None}
    return {**fields, "kind": "hand" if isinstance(hand, Hand) else "misdeal", "at": hand.at.isoformat()}
