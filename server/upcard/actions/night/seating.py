"""Giving a round its games and its bye, whoever asks: the organizer, a table's scorecard or the bracket."""

from collections.abc import Collection
from itertools import count

from upcard.storage.models import Game, Round
from upcard.storage.models.scorecards import pair_key
from upcard_engine import Seating


def seat(round_: Round, seating: Seating, by_card: bool = False, tables_in_use: Collection[int] = ()) -> None:
    """Make the round match `seating`. Pairs that stay keep their games, and nothing played is deleted."""
    week = round_.week
    if not (round_.games or round_.drawn or week.playoff):
        round_.present = week.attendance

    wanted = {pair_key(*pair): pair for pair in seating.pairs}
    scored = {card.pair for card in week.cards if card.round == round_.number}
    for game in round_.games:
        if game.pair in wanted:
            del wanted[game.pair]
        elif game.ruling or game.pair in scored or (week.playoff and round_.clock):
            game.set_aside = True
        else:
            round_.all_games.remove(game)

    taken = {*tables_in_use, *(game.table for game in round_.games)}
    free_tables = (table for table in count(1) if table not in taken)
    set_aside = {game.pair: game for game in round_.all_games}
    for (pair, (a, b)), table in zip(wanted.items(), free_tables, strict=False):
        if pair not in set_aside:
            round_.all_games.append(Game(team_a=a, team_b=b, pair=pair, reviewed={}))
        game = set_aside.get(pair) or round_.all_games[-1]
        game.table, game.set_aside, game.made_by_card = table, False, by_card

    if seating.bye != round_.bye:
        round_.bye, round_.bye_made_by_card = seating.bye, by_card
    if not round_.begun:
        round_.present, round_.absent, round_.drawn, round_.draw = None, [], False, None
