"""What follows by itself from any change to a league, or from a deadline passing."""

from upcard.state.night import read_draw
from upcard.state.season import Season
from upcard.storage.database import db
from upcard.storage.models import DrawnCards, League, Week
from upcard_engine import Bracket, Seating, Sides, Standings

from .night import autopilot
from .night.placing import place_scorecards
from .night.replays import give_full_time
from .night.seating import seat
from .night.strays import clear_expired_strays, strays_expire_at


def settle(league: League) -> None:
    db.session.flush()
    for week in league.weeks:
        # A week that nobody has touched has no scorecards to place.
        if week.status == "open" and week.active_at and not week.playoff:
            clear_expired_strays(week)
            place_scorecards(week)
    follow_the_bracket(league)
    for week in league.weeks:
        autopilot.carry_on(week)

    season = Season(league)
    nights = [season.night(week) for week in league.weeks if week.active_at]
    for night in nights:
        if night.week.card_draws:
            night.week.card_draws = _voiding(night.week.card_draws, night.standings)
    if league.card_draws:
        league.card_draws = _voiding(league.card_draws, season.standings)

    deadlines = [
        deadline
        for night in nights
        if night.week.status == "open"
        for deadline in (
            *(round_.clock and round_.clock.deadline for round_ in night.week.rounds),
            *(judged.deadline for judged in night.judged_games),
            *(round_.starts_at for round_ in night.week.rounds),
            strays_expire_at(night.week),
        )
        if deadline and deadline > night.now
    ]
    league.next_deadline = min(deadlines, default=None)


def follow_the_bracket(league: League) -> None:
    """Playoff games are exactly the bracket's pairs, so a score can never pass to another team."""
    db.session.flush()
    week, bracket = league.playoff_week, Season(league).bracket
    if week is None or bracket is None:
        return
    wanted = {
        number: Seating(tuple((m.a, m.b) for m in matches if m.state == "game" and m.a and m.b))
        for number, matches in enumerate(bracket.rounds, 1)
    }
    for number in sorted({*wanted, *(round_.number for round_ in week.rounds if round_.begun)}):
        round_ = week.round(number)
        seated_before = {game.pair for game in round_.games}
        seat(round_, wanted.get(number, Seating()), tables_in_use=_tables_in_use(week, bracket))
        give_full_time(round_, seated_before)
    db.session.flush()


def _tables_in_use(week: Week, bracket: Bracket) -> set[int]:
    """Teams that rested can begin their game while the round before is still being played."""
    unfinished = {
        (number, Sides.of(match.a, match.b).key)
        for number, matches in enumerate(bracket.rounds, 1)
        for match in matches
        if match.a and not match.decided
    }
    return {
        game.table for each in week.rounds for game in each.games if (each.number, game.pair) in unfinished
    }


def _voiding(draws: list[DrawnCards], standings: Standings) -> list[DrawnCards]:
    return [{**draw, "void": draw["void"] or not standings.stands(read_draw(draw))} for draw in draws]
