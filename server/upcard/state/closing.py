"""What stands between a night and its closing."""

from upcard.basics.wording import listed

from .game_notices import unsure_cards
from .night import Night
from .notices import game_title

WHAT_IT_WAITS_FOR = {
    "waiting": ("unfinished", "has no score"),
    "playing": ("unfinished", "is still being played"),
    "tiebreak": ("unfinished", "is level, and waits for its tie-break hand"),
    "time_up": ("time_up", "ran out of time, and the table has not confirmed the score"),
    "disputed": ("disputed", "has cards that disagree"),
}


def problems_of(night: Night) -> dict[str, list[str]]:
    week, names = night.week, night.week.league.names
    problems: dict[str, list[str]] = {}

    def add(kind: str, sentence: str) -> None:
        problems.setdefault(kind, []).append(sentence)

    if not any(round_.begun for round_ in week.rounds):
        add("unfinished", "Nothing has been played. If the night is off, cancel it instead.")
    for game in night.games:
        table, title = night.judged(game), game_title(game, names)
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
