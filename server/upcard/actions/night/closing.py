"""Closing a night, which fixes its results, and reopening it."""

from upcard.actions.activity import record
from upcard.actions.settling import follow_the_bracket
from upcard.basics.refusals import Conflict
from upcard.basics.times import now
from upcard.basics.wording import listed
from upcard.state.closing import problems_of
from upcard.state.night import Night
from upcard.storage.models import Week

from .rulings import accept_time_up


def close(week: Week, time_up_accepted: bool = False, absences_accepted: bool = False) -> Conflict | None:
    """Close the night, or say why not. The refusal is returned, so that what was accepted is still saved."""
    week.check_open()
    _accept(Night(week), time_up_accepted, absences_accepted)
    # A result just accepted, or ended by the clock, may make a playoff game that has still to be played.
    follow_the_bracket(week.league)
    night = Night(week)
    if problems := problems_of(night):
        sentences = [sentence for kind, each in problems.items() if kind != "silent" for sentence in each]
        more = f" And {len(sentences) - 6} more." if len(sentences) > 6 else ""
        message = f"The night cannot close yet. {' '.join(sentences[:6])}{more}"
        return Conflict(message, code=next(iter(problems)), fields=problems)
    for game in night.games:
        table = night.judged(game)
        game.fixed = table.played.result
        if game.ruling is None:
            game.reviewed = table.seen
    week.status, week.closed_at = "closed", now()
    record(week.league, f"Closed week {week.number}.")
    return None


def reopen(week: Week) -> None:
    """Cards count again, late ones too, wherever there is no ruling."""
    if week.status == "open":
        raise Conflict(f"Week {week.number} is already open.", code="week_open")
    for round_ in week.rounds:
        for game in round_.all_games:
            game.fixed = None
    week.status, week.closed_at, week.active_at = "open", None, now()
    record(week.league, f"Reopened week {week.number}.")


def _accept(night: Night, time_up: bool, absences: bool) -> None:
    week = night.week
    for game in night.games:
        if time_up and night.judged(game).status == "time_up":
            accept_time_up(game)
    for round_ in week.rounds:
        if absences and (teams := night.unaccounted(round_)):
            round_.absent = sorted({*round_.absent, *teams})
            names = listed(week.league.names[team] for team in teams)
            record(week.league, f"Marked {names} absent from round {round_.number} of week {week.number}.")
