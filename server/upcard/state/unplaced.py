"""Scorecards that have no game, and what stands in their way."""

from upcard.basics import limits
from upcard.basics.refusals import Invalid
from upcard.basics.wording import listed
from upcard.storage.models import Game, Round, Scorecard, Week
from upcard_engine import Seating, Sides
from upcard_engine.draws import Room
from upcard_engine.reasons import counted

from .week_names import entrant_word


def unplaced(week: Week) -> list[Scorecard]:
    """The scorecards that wait for a game or a bye, earliest first, less those that were dismissed."""
    dismissed = set(week.dismissed)
    waiting = (scorecard for scorecard in _without_a_game(week) if scorecard.hold in (None, "set_aside"))
    return [scorecard for scorecard in waiting if clash_key(scorecard) not in dismissed]


def clash_groups(week: Week) -> list[list[Scorecard]]:
    """The unplaced scorecards that the organizer is asked about, each with the later ones of its teams."""
    groups: list[list[Scorecard]] = []
    group_of: dict[int, list[Scorecard]] = {}
    for scorecard in unplaced(week):
        if week.playoff and week.round_to_read(scorecard.round).has_set_aside(scorecard.pair):
            continue  # its game has a notice of its own
        if group := next((group_of[team] for team in scorecard.sides.members if team in group_of), None):
            group.append(scorecard)
        else:
            groups.append([scorecard])
            group_of |= dict.fromkeys(scorecard.sides.members, groups[-1])
    return groups


def check_room_for(week: Week, scorecard: Scorecard) -> None:
    """Refuse one scorecard too many that fits no game. They count against the team that sends them."""
    sender = scorecard.kept_by or scorecard.team_a
    own = [each for each in _without_a_game(week) if (each.kept_by or each.team_a) == sender]
    if scorecard in own and len(own) > limits.SCORECARDS_WITHOUT_A_GAME:
        who, most = entrant_word(week.rules), limits.SCORECARDS_WITHOUT_A_GAME
        message = f"A {who} can have at most {most} scorecards a night that fit no game."
        raise Invalid(message, code="too_many_cards")


def _without_a_game(week: Week) -> list[Scorecard]:
    seats = {(round_.number, game.pair) for round_ in week.rounds for game in round_.games}
    seats |= {(round_.number, Sides((team,)).key) for round_ in week.rounds for team in round_.byes}
    return [
        scorecard
        for scorecard in week.all_scorecards
        if scorecard.hold or (scorecard.round, scorecard.pair) not in seats
    ]


def group_key(scorecards: list[Scorecard]) -> str:
    return f"{clash_key(scorecards[0])}:and {len(scorecards) - 1} more"


def clash_key(scorecard: Scorecard) -> str:
    return f"pairing_clash:{scorecard.key}:{scorecard.version}"


def claim(scorecard: Scorecard) -> Seating:
    return Seating.of(scorecard.sides)


def is_of_a_void_game(week: Week, scorecard: Scorecard) -> bool:
    return scorecard.hold == "set_aside" or (
        week.playoff and week.round_to_read(scorecard.round).has_set_aside(scorecard.pair)
    )


def fits_somehow(scorecard: Scorecard, game: Game) -> bool:
    """Whether those whom both name show which of the scorecard's sides would be which of the game's."""
    return any(sides.opposes(scorecard.sides) for sides in (game.sides, game.sides.flipped()))


def misshapen(week: Week, scorecard: Scorecard) -> str | None:
    """Why a scorecard's sides can be no game's, if they cannot."""
    if scorecard.team_b is None or all(len(side) == week.rules.side_size for side in scorecard.sides):
        return None
    return "It does not name all four players." if week.rules.rotating else "Teams here have no partners."


def obstacle(week: Week, scorecard: Scorecard) -> str | None:
    """Why a scorecard cannot have the seats that it names, as a sentence; None if it can."""
    names = week.league.names
    if is_of_a_void_game(week, scorecard):
        return "It is of a playoff game that was set aside when an earlier result changed."
    if why := misshapen(week, scorecard):
        return why
    if week.playoff:
        return "Playoff games come from the bracket, which does not have this one yet."
    if scorecard.round > week.round_count:
        return f"{week.name.capitalize()} has no game {scorecard.round}."
    round_ = week.round_to_read(scorecard.round)
    if in_the_way := round_.seating.clashes(claim(scorecard)):
        tables = (sides for sides in round_.seating.tables if not in_the_way.isdisjoint(sides.members))
        seats = [" against ".join(map(week.league.side_name, sides)) for sides in tables]
        seats += [f"the bye for {names[team]}" for team in round_.byes if team in in_the_way]
        return f"Game {scorecard.round} already has {listed(seats)}."
    if scorecard.team_b is not None:
        return None
    present = _present(week, round_)
    left_over = len(present) % week.rules.table_size
    # A deck has its joker whatever Upcard knows of the count.
    if not week.rules.draws_cards and len(round_.byes) >= left_over:
        return f"With {len(present)} here, game {scorecard.round} has {counted(left_over, 'bye')}."
    return why_no_bye(week, round_, scorecard.team_a)


def why_no_bye(week: Week, round_: Round, team: int) -> str | None:
    """The sentence that forbids `team` a bye in this round, if any. A team that has left forbids nothing."""
    others, names = [each.seating for each in week.rounds if each is not round_], week.league.names
    owed = Room(week.rules, _present(week, round_), others).owed_before(team)
    return f"{names[team]} has had a bye tonight, and {names[owed]} has had fewer." if owed else None


def _present(week: Week, round_: Round) -> list[int]:
    present = set(week.attendance)
    if round_.present is not None:
        present = present.intersection(round_.present).difference(round_.absent)
    return sorted(present)
