"""A card with no game makes one, unless it clashes. So a draw with real cards needs no typing."""

from upcard.storage.models import Card, Round, Week
from upcard.storage.models.scorecards import pair_key
from upcard.wording import listed
from upcard_engine import Seating

from .seats import seat, why_no_bye


def place_cards(week: Week) -> None:
    """For an open, regular week."""
    claimed = {(card.round, card.pair) for card in week.cards}
    for round_ in week.rounds:
        _drop_unclaimed(round_, {pair for number, pair in claimed if number == round_.number})

    # One team's bye can be what allows another's second, so go round until nothing more fits.
    while any([_place(week, card) for card in unplaced(week)]):  # noqa: C419
        pass


def unplaced(week: Week) -> list[Card]:
    """The cards with neither game nor bye, earliest first, less those that the organizer dismissed."""
    seats = {(round_.number, game.pair) for round_ in week.rounds for game in round_.games}
    seats |= {(round_.number, pair_key(round_.bye, None)) for round_ in week.rounds if round_.bye}
    dismissed = set(week.dismissed)
    return [c for c in week.cards if (c.round, c.pair) not in seats and clash_key(c) not in dismissed]


def put_aside(round_: Round, teams: set[int]) -> None:
    """Keep the cards that name these teams from seating them again, until they change."""
    week = round_.week
    cards = (card for card in unplaced(week) if card.round == round_.number and teams & claim(card).seated)
    week.dismissed = [*week.dismissed, *map(clash_key, cards)]


def clash_key(card: Card) -> str:
    return f"pairing_clash:{card.key}:{card.version}"


def claim(card: Card) -> Seating:
    return Seating(bye=card.team_a) if card.team_b is None else Seating(((card.team_a, card.team_b),))


def obstacle(week: Week, card: Card) -> str | None:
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


def _place(week: Week, card: Card) -> bool:
    if obstacle(week, card):
        return False
    round_ = week.round(card.round)
    seat(round_, round_.seating.plus(claim(card)), by_card=True)
    return True


def _drop_unclaimed(round_: Round, claimed: set[str]) -> None:
    """A game or bye that only a card had made goes with it."""
    gone = {g.team_a for g in round_.games if g.made_by_card and g.pair not in claimed and not g.ruling}
    if round_.bye and round_.bye_made_by_card and pair_key(round_.bye, None) not in claimed:
        gone.add(round_.bye)
    if gone:
        seat(round_, round_.seating.without(gone))
