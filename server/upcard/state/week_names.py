"""What people call a week and its date."""

from datetime import date

from upcard.storage.models import Week


def week_name(week: Week) -> str:
    return "the playoff night" if week.playoff else f"week {week.number}"


def day_name(day: date) -> str:
    return f"{day:%A, %B} {day.day}"
