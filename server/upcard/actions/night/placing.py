"""A scorecard with no game makes one, unless it clashes. So a draw with real cards needs no typing."""

from upcard.state.unplaced import claim, clash_key, obstacle, unplaced
from upcard.storage.models import Round, Scorecard, Week
from upcard_engine import Sides

from .seating import seat


def place_scorecards(week: Week) -> None:
    """Give an open, regular week the games and byes that its scorecards claim."""
    claimed = {(scorecard.round, scorecard.pair) for scorecard in week.scorecards}
    for round_ in week.rounds:
        _drop_unclaimed(round_, {pair for number, pair in claimed if number == round_.number})

    # One team's bye can be what allows another's second, so go round until nothing more fits.
    while any([_place(week, scorecard) for scorecard in unplaced(week)]):  # noqa: C419
        pass
    # A stray scorecard that has been taken back or moved leaves no sign that the night is on.
    if not (week.begun or week.scorecards or any(round_.begun or round_.clock for round_ in week.rounds)):
        week.active_at = None


def put_aside(round_: Round, teams: set[int]) -> None:
    """Keep the scorecards that name these teams from seating them again, until they change."""
    week = round_.week
    scorecards = (
        scorecard
        for scorecard in unplaced(week)
        if scorecard.round == round_.number and teams & claim(scorecard).seated
    )
    week.dismissed = [*week.dismissed, *map(clash_key, scorecards)]


def _place(week: Week, scorecard: Scorecard) -> bool:
    if obstacle(week, scorecard):
        return False
    round_ = week.round(scorecard.round)
    numbers = {scorecard.pair: table} if (table := scorecard.contents.get("table")) else {}
    seat(round_, round_.seating.plus(claim(scorecard)), by_scorecard=True, numbers=numbers)
    return True


def _drop_unclaimed(round_: Round, claimed: set[str]) -> None:
    """A game or bye that only a scorecard had made goes with it."""
    gone = {g.team_a for g in round_.games if g.made_by_card and g.pair not in claimed and not g.ruling}
    gone |= {team for team in round_.byes_by_scorecard if Sides((team,)).key not in claimed}
    if gone:
        seat(round_, round_.seating.without(gone))
