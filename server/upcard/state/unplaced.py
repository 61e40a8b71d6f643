"""Scorecards that have no game, and what stands in their way."""

from upcard.basics.wording import listed
from upcard.storage.card_json import read_card
from upcard.storage.models import Round, Scorecard, Week
from upcard_engine import Score, Seating, Sides, score_lines
from upcard_engine.reasons import counted
from upcard_engine.seating import owed_a_bye_before

from .night import byes


def unplaced(week: Week) -> list[Scorecard]:
    """The scorecards with neither game nor bye, earliest first, less those that the organizer dismissed."""
    seats = {(round_.number, game.pair) for round_ in week.rounds for game in round_.games}
    seats |= {(round_.number, Sides((team,)).key) for round_ in week.rounds for team in round_.byes}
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
    return Seating.of(card.sides)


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
        tables = (sides for sides in round_.seating.tables if not in_the_way.isdisjoint(sides.members))
        seats = [" against ".join(map(week.league.side_name, sides)) for sides in tables]
        seats += [f"the bye for {names[team]}" for team in round_.byes if team in in_the_way]
        return f"Game {card.round} already has {listed(seats)}."
    if card.team_b is not None:
        return None
    present = _present(week, round_)
    left_over = len(present) % week.table_size
    # A deck has its joker whatever Upcard knows of the count.
    if not week.rules.draws_cards and len(round_.byes) >= left_over:
        return f"With {len(present)} here, game {card.round} has {counted(left_over, 'bye')}."
    return why_no_bye(week, round_, card.team_a)


def why_no_bye(week: Week, round_: Round, team: int) -> str | None:
    """The sentence that forbids `team` a bye in this round, if any. A team that has left forbids nothing."""
    present, names = _present(week, round_), week.league.names
    owed = owed_a_bye_before(team, present, byes(week, besides=round_))
    if week.rules.side_size > 1:  # a late arrival plays first
        been_seated = {each for other in week.rounds if other is not round_ for each in other.seating.seated}
        owed = [each for each in owed if each in been_seated]
    if len(owed) < max(1, len(present) % week.table_size):
        return None
    return f"{names[team]} has had a bye tonight, and {names[owed[0]]} has had fewer."


def _present(week: Week, round_: Round) -> list[int]:
    present = set(week.attendance)
    if round_.present is not None:
        present = present.intersection(round_.present).difference(round_.absent)
    return sorted(present)


def own_score(week: Week, card: Scorecard, team_a: int) -> Score:
    """What a scorecard says with no clock over it, with `team_a` first."""
    score = score_lines(read_card(card.key, card.contents).lines, week.rules).score
    return score if card.contents["teams"]["a"] == team_a else score.flipped()
