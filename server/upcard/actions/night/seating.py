"""Giving a round its games and its byes, whoever asks: the organizer, a table's scorecard or the bracket."""

from collections.abc import Collection, Mapping
from itertools import count

from upcard.storage.models import Game, Round
from upcard_engine import Seating


def seat(
    round_: Round,
    seating: Seating,
    by_scorecard: bool = False,
    numbers: Mapping[str, int] | None = None,
    tables_in_use: Collection[int] = (),
) -> None:
    """Make the round match `seating`. Tables that stay keep their games, and no hand or added time is lost.

    `numbers` are the table numbers asked for, by `Sides.key`.
    """
    week = round_.week
    if not (round_.games or round_.drawn or week.playoff):
        round_.present = week.attendance

    wanted = {sides.key: sides for sides in seating.tables}
    scored = {scorecard.pair for scorecard in week.scorecards if scorecard.round == round_.number}
    for game in round_.games:
        if game.pair in wanted:
            del wanted[game.pair]
        elif game.ruling or game.extra_seconds or game.pair in scored or (week.playoff and round_.clock):
            game.set_aside = True
        else:
            round_.all_games.remove(game)

    set_aside = {game.pair: game for game in round_.all_games}
    for key, sides in wanted.items():
        if key not in set_aside:
            round_.all_games.append(Game.of(sides))
        game = set_aside.get(key) or round_.all_games[-1]
        game.set_aside, game.made_by_card = False, by_scorecard
    numbers = numbers or {}
    moving = [game for game in round_.games if game.pair in wanted or game.pair in numbers]
    _number(moving, numbers, {*tables_in_use, *(game.table for game in round_.games if game not in moving)})

    new_byes = set(seating.byes).difference(round_.byes)
    round_.set_byes(
        seating.byes, round_.byes_by_scorecard | new_byes if by_scorecard else round_.byes_by_scorecard
    )
    if not round_.begun:
        round_.present, round_.absent, round_.drawn, round_.draw, round_.movers = None, [], False, None, None


def _number(games: list[Game], asked: Mapping[str, int], taken: set[int]) -> None:
    """Each game gets the table that it asks for if that is free, and otherwise the lowest that is."""
    free = (table for table in count(1) if table not in taken)
    for game in sorted(games, key=lambda game: game.pair not in asked):
        table = asked.get(game.pair)
        game.table = table if table and table not in taken else next(free)
        taken.add(game.table)
