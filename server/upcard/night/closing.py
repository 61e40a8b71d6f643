"""Closing a night, which fixes its results, and reopening it."""

from upcard.activity import record
from upcard.refusals import Conflict
from upcard.season.settling import follow_the_bracket
from upcard.storage.models import Week
from upcard.times import now
from upcard.wording import listed

from .game_notices import unsure_cards
from .night import Night
from .notices import game_title
from .rulings import accept_time_up

WHAT_IT_WAITS_FOR = {
    "waiting": ("unfinished", "has no score"),
    "playing": ("unfinished", "is still being played"),
    "tiebreak": ("unfinished", "is level, and waits for its tie-break hand"),
    "time_up": ("time_up", "ran out of time, and the table has not confirmed the score"),
    "disputed": ("disputed", "has cards that disagree"),
}


def close(week: Week, time_up_accepted: bool = False, absences_accepted: bool = False) -> Conflict | None:
    """Close the night, or say why not. The refusal is returned, so that what was accepted is still saved."""
    week.check_open()
    _accept(Night(week), time_up_accepted, absences_accepted)
    # A result just accepted, or ended by the clock, may make a playoff game that has still to be played.
    follow_the_bracket(week.league)
    night = Night(week)
    if problems := _problems(night):
        sentences = [sentence for kind, each in problems.items() if kind != "silent" for sentence in each]
        more = f" And {len(sentences) - 6} more." if len(sentences) > 6 else ""
        message = f"The night cannot close yet. {' '.join(sentences[:6])}{more}"
        return Conflict(message, code=next(iter(problems)), fields=problems)
    for game in night.games:
        table = night.table(game)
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
        if time_up and night.table(game).status == "time_up":
            accept_time_up(game)
    for round_ in week.rounds:
        if absences and (teams := night.unaccounted(round_)):
            round_.absent = sorted({*round_.absent, *teams})
            names = listed(week.league.names[team] for team in teams)
            record(week.league, f"Marked {names} absent from round {round_.number} of week {week.number}.")


def _problems(night: Night) -> dict[str, list[str]]:
    week, names = night.week, night.week.league.names
    problems: dict[str, list[str]] = {}

    def add(kind: str, sentence: str) -> None:
        problems.setdefault(kind, []).append(sentence)

    if not any(round_.begun for round_ in week.rounds):
        add("unfinished", "Nothing has been played. If the night is off, cancel it instead.")
    for game in night.games:
        table, title = night.table(game), game_title(game, names)
        if table.status in WHAT_IT_WAITS_FOR:
            kind, state = WHAT_IT_WAITS_FOR[table.status]
            add(kind, f"{title} {state}.")
            if not table.cards:
                add("silent", f"Nothing has been heard from {title}.")
        elif unsure_cards(night, game):
            add("disputed", f"{title} has hands whose times are not known.")
    for round_ in week.rounds:
        if teams := night.unaccounted(round_):
            who = listed(names[team] for team in teams)
            add("unaccounted", f"In round {round_.number} there is no game or bye for {who}.")
    # A tie means nothing until every result is in.
    if not problems and (level := night.standings.level_for_prize):
        add("level", f"{listed(sorted(names[team] for team in level))} are level for the prize: draw cards.")
    return problems
