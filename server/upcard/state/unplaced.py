"""Scorecards that have no game, and what stands in their way."""

from upcard.basics.wording import listed
from upcard.storage.card_json import read_card
from upcard.storage.models import Round, Scorecard, Week
from upcard.storage.models.scorecards import pair_key
from upcard_engine import Score, Seating, score_lines
from upcard_engine.seating import owed_a_bye_before

from .night import byes


def unplaced(week: Week) -> list[Scorecard]:
    """The scorecards with neither game nor bye, earliest first, less those that the organizer dismissed."""
    seats = {(round_.number, game.pair) for round_ in week.rounds for game in round_.games}
    seats |= {(round_.number, pair_key(round_.bye, None)) for round_ in week.rounds if round_.bye}
    dismissed = set(week.dismissed)
    waiting = (
        card
        for card in week.all_cards
        if card.hold == "set_aside" or (card.hold is None and (card.round, card.pair) not in seats)
    )
    return [card for card in waiting if clash_key(card) not in dismissed]


def clash_key(card: Scorecard) -> str:
    return f"pairing_clash:{card.key}:{card.version}"


def claim(card: Scorecard) -> Seating:
    return Seating(bye=card.team_a) if card.team_b is None else Seating(((card.team_a, card.team_b),))


def is_of_a_void_game(week: Week, card: Scorecard) -> bool:
    return card.hold == "set_aside" or (
        week.playoff and week.round_to_read(card.round).has_set_aside(card.pair)
    )


def obstacle(week: Week, card: Scorecard) -> str | None:
    """Why a scorecard cannot have the seats that it names, as a sentence; None if it can."""
    names = week.league.names
    if is_of_a_void_game(week, card):
        return "It is of a playoff game that was set aside when an earlier result changed."
    if week.playoff:
        return "Playoff games come from the bracket, which does not have this one yet."
    if card.round > week.round_count:
        return f"Week {week.number} has no game {card.round}."
    round_ = week.round_to_read(card.round)
    if in_the_way := round_.seating.clashes(claim(card)):
        seats = [
            f"{names[a]} against {names[b]}"
            for a, b in round_.seating.pairs
            if not in_the_way.isdisjoint((a, b))
        ]
        if round_.bye is not None and round_.bye in in_the_way:
            seats.append(f"the bye for {names[round_.bye]}")
        return f"Game {card.round} already has {listed(seats)}."
    return why_no_bye(week, round_, card.team_a) if card.team_b is None else None


def why_no_bye(week: Week, round_: Round, team: int) -> str | None:
    """The sentence that forbids `team` this round's bye, if any. A team that has left forbids nothing."""
    present = set(week.attendance)
    if round_.present is not None:
        present = present.intersection(round_.present).difference(round_.absent)
    owed = owed_a_bye_before(team, sorted(present), byes(week, besides=round_))
    names = week.league.names
    return f"{names[team]} has had a bye tonight, and {names[owed[0]]} has had fewer." if owed else None


def own_score(week: Week, card: Scorecard, team_a: int) -> Score:
    """What a scorecard says with no clock over it, with `team_a` first."""
    score = score_lines(read_card(card.key, card.contents).lines, week.rules).score
    return score if card.contents["teams"]["a"] == team_a else score.flipped()
