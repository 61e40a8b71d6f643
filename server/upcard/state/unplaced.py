"""Scorecards that have no game, and what stands in their way."""

from upcard.basics import limits
from upcard.basics.refusals import Invalid
from upcard.basics.wording import listed
from upcard.storage.models import Game, Round, Scorecard, Week
from upcard_engine import Seating, Sides
from upcard_engine.draws import Room
from upcard_engine.reasons import counted


def unplaced(week: Week) -> list[Scorecard]:
    """The scorecards that wait for a game or a bye, earliest first, less those that were dismissed."""
    dismissed = set(week.dismissed)
    waiting = (card for card in _without_a_game(week) if card.hold in (None, "set_aside"))
    return [card for card in waiting if clash_key(card) not in dismissed]


def clash_groups(week: Week) -> list[list[Scorecard]]:
    """The unplaced scorecards that the organizer is asked about, each with the later ones of its teams."""
    groups: list[list[Scorecard]] = []
    group_of: dict[int, list[Scorecard]] = {}
    for card in unplaced(week):
        if week.playoff and week.round_to_read(card.round).has_set_aside(card.pair):
            continue  # its game has a notice of its own
        if group := next((group_of[team] for team in card.sides.members if team in group_of), None):
            group.append(card)
        else:
            groups.append([card])
            group_of |= dict.fromkeys(card.sides.members, groups[-1])
    return groups


def check_room_for(week: Week, card: Scorecard) -> None:
    """Refuse one scorecard too many that fits no game. They count against the team that sends them."""
    sender = card.kept_by or card.team_a
    own = [each for each in _without_a_game(week) if (each.kept_by or each.team_a) == sender]
    if card in own and len(own) > limits.CARDS_WITHOUT_A_GAME:
        message = f"A team can have at most {limits.CARDS_WITHOUT_A_GAME} scorecards a week that fit no game."
        raise Invalid(message, code="too_many_cards")


def _without_a_game(week: Week) -> list[Scorecard]:
    seats = {(round_.number, game.pair) for round_ in week.rounds for game in round_.games}
    seats |= {(round_.number, Sides((team,)).key) for round_ in week.rounds for team in round_.byes}
    return [card for card in week.all_cards if card.hold or (card.round, card.pair) not in seats]


def group_key(cards: list[Scorecard]) -> str:
    return f"{clash_key(cards[0])}:and {len(cards) - 1} more"


def clash_key(card: Scorecard) -> str:
    return f"pairing_clash:{card.key}:{card.version}"


def claim(card: Scorecard) -> Seating:
    return Seating.of(card.sides)


def is_of_a_void_game(week: Week, card: Scorecard) -> bool:
    return card.hold == "set_aside" or (
        week.playoff and week.round_to_read(card.round).has_set_aside(card.pair)
    )


def fits_somehow(card: Scorecard, game: Game) -> bool:
    """Whether those whom both name show which of the scorecard's sides would be which of the game's."""
    return any(sides.opposes(card.sides) for sides in (game.sides, game.sides.flipped()))


def misshapen(week: Week, card: Scorecard) -> str | None:
    """Why a scorecard's sides can be no game's, if they cannot."""
    if card.team_b is None or all(len(side) == week.rules.side_size for side in card.sides):
        return None
    return "It does not name all four players." if week.rules.rotating else "Teams here have no partners."


def obstacle(week: Week, card: Scorecard) -> str | None:
    """Why a scorecard cannot have the seats that it names, as a sentence; None if it can."""
    names = week.league.names
    if is_of_a_void_game(week, card):
        return "It is of a playoff game that was set aside when an earlier result changed."
    if why := misshapen(week, card):
        return why
    if week.playoff:
        return "Playoff games come from the bracket, which does not have this one yet."
    if card.round > week.round_count:
        return f"{week.name.capitalize()} has no game {card.round}."
    round_ = week.round_to_read(card.round)
    if in_the_way := round_.seating.clashes(claim(card)):
        tables = (sides for sides in round_.seating.tables if not in_the_way.isdisjoint(sides.members))
        seats = [" against ".join(map(week.league.side_name, sides)) for sides in tables]
        seats += [f"the bye for {names[team]}" for team in round_.byes if team in in_the_way]
        return f"Game {card.round} already has {listed(seats)}."
    if card.team_b is not None:
        return None
    present = _present(week, round_)
    left_over = len(present) % week.rules.table_size
    # A deck has its joker whatever Upcard knows of the count.
    if not week.rules.draws_cards and len(round_.byes) >= left_over:
        return f"With {len(present)} here, game {card.round} has {counted(left_over, 'bye')}."
    return why_no_bye(week, round_, card.team_a)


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
