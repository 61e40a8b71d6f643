"""What people call a week, its date, its rounds and those who play in it."""

from datetime import date

from upcard.storage.models import League, Week
from upcard_engine.bracket import rounds_needed
from upcard_engine.rules import Rules

LAST_PLAYOFF_ROUNDS = ("Final", "Semifinals", "Quarterfinals")


def week_numbered(league: League, number: int) -> str:
    """A week's name, though a shorter season may no longer have it."""
    return next((week.name for week in league.weeks if week.number == number), f"week {number}")


def entrant_word(rules: Rules) -> str:
    return "player" if rules.rotating else "team"


def day_name(day: date) -> str:
    return f"{day:%A, %B} {day.day}"


def round_name(week: Week, number: int) -> str:
    if not week.playoff:
        return f"Game {number}"
    seeds = week.league.seeds
    rounds_after = rounds_needed(len(seeds)) - number
    if not seeds or rounds_after < 0:
        return f"Playoff game {number}"
    if rounds_after < len(LAST_PLAYOFF_ROUNDS):
        return LAST_PLAYOFF_ROUNDS[rounds_after]
    return f"Round of {2 ** (rounds_after + 1)}"
