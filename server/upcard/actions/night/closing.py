"""Closing a night, which fixes its results, and reopening it."""

from upcard.actions.activity import record
from upcard.actions.settling import follow_the_bracket
from upcard.basics.refusals import Conflict, NotYet
from upcard.basics.times import now
from upcard.basics.wording import listed
from upcard.state.closing import obstacles, sentences_by_kind
from upcard.state.night import Night
from upcard.storage.models import Week

from .rulings import accept_time_up

OBSTACLES_NAMED = 6


def close(week: Week, time_up_accepted: bool = False, absences_accepted: bool = False) -> None:
    """Close the night. What is accepted here stays accepted, even if something else is in the way."""
    week.check_open()
    _accept(Night(week), time_up_accepted, absences_accepted)
    # A result just accepted, or ended by the clock, may make a playoff game that has still to be played.
    follow_the_bracket(week.league)
    night = Night(week)
    if found := obstacles(night):
        named = " ".join(notice.message for notice in found[:OBSTACLES_NAMED])
        more = f" And {len(found) - OBSTACLES_NAMED} more." if len(found) > OBSTACLES_NAMED else ""
        sentences = sentences_by_kind(night, found)
        raise NotYet(
            f"The night cannot close yet. {named}{more}", code=next(iter(sentences)), fields=sentences
        )
    for game in night.games:
        judged = night.judged(game)
        game.fixed = judged.played.result
        if game.ruling is None:
            game.reviewed = judged.seen
            game.fix_loners(judged.loners)
    week.status, week.closed_at = "closed", now()
    record(week.league, f"Closed {week.name}.")


def reopen(week: Week) -> None:
    """Scorecards count again, late ones too, wherever there is no ruling."""
    if week.status == "open":
        raise Conflict(f"{week.name.capitalize()} is already open.", code="week_open")
    for round_ in week.rounds:
        for game in round_.all_games:
            game.fixed = None
    week.league.calendar_edition += 1  # it may have been canceled
    week.status, week.closed_at, week.active_at = "open", None, now()
    record(week.league, f"Reopened {week.name}.")


def _accept(night: Night, time_up: bool, absences: bool) -> None:
    week = night.week
    for game in night.games:
        if time_up and night.judged(game).status == "time_up":
            accept_time_up(game)
    for round_ in week.rounds:
        if absences and (teams := night.unaccounted(round_)):
            round_.absent = sorted({*round_.absent, *teams})
            names = listed(week.league.team(team).name for team in teams)
            record(week.league, f"Marked {names} absent from game {round_.number} of {week.name}.")
