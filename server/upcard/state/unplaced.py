"""Scorecards that have no game, and what stands in their way."""

from upcard.basics.wording import listed
from upcard.storage.models import Round, Scorecard, Week
from upcard.storage.models.scorecards import pair_key
from upcard_engine import Score, Seating, score_lines
from upcard_engine.seating import owed_a_bye_before

from .judged_game import HeldScorecard
from .night import byes


def unplaced(week: Week) -> list[Scorecard]:
    """The cards with neither game nor bye, earliest first, less those that the organizer dismissed."""
    seats = {(round_.number, game.pair) for round_ in week.rounds for game in round_.games}
    seats |= {(round_.number, pair_key(round_.bye, None)) for round_ in week.rounds if round_.bye}
    dismissed = set(week.dismissed)
    return [c for c in week.cards if (c.round, c.pair) not in seats and clash_key(c) not in dismissed]


def clash_key(card: Scorecard) -> str:
    return f"pairing_clash:{card.key}:{card.version}"


def claim(card: Scorecard) -> Seating:
    return Seating(bye=card.team_a) if card.team_b is None else Seating(((card.team_a, card.team_b),))


def obstacle(week: Week, card: Scorecard) -> str | None:
    """Why a card cannot have the seats that it names, as a sentence; None if it can."""
    names = week.league.names
    if week.playoff:
        return "Playoff games come from the bracket, which does not have this one yet."
    if card.round > week.round_count:
        return f"Week {week.number} has no round {card.round}."
    round_ = week.round_to_read(card.round)
    if in_the_way := round_.seating.clashes(claim(card)):
        seats = [
            f"{names[a]} against {names[b]}"
            for a, b in round_.seating.pairs
            if not in_the_way.isdisjoint((a, b))
        ]
        if round_.bye is not None and round_.bye in in_the_way:
            seats.append(f"the bye for {names[round_.bye]}")
        return f"Round {card.round} already has {listed(seats)}."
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
    """What a card says with no clock over it, with `team_a` first."""
    return score_lines(
        HeldScorecard(card.key, card.contents, card.received_at).facing(team_a).lines, week.rules
    ).score
