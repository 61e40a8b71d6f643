"""Telling the organizer that Upcard has given up running the night."""

from upcard.storage.models import Week

from .history import latest_activity
from .notices import Notice, dismissal


def stopped_running(week: Week) -> str:
    """How the activity log's entry begins when Upcard gives up. The reason follows."""
    return f"Stopped running {week.name}. "


def stop_notices(week: Week) -> list[Notice]:
    """That Upcard gave up, until anything else is logged: by then an organizer has been at the screen."""
    may_have_stopped = week.status == "open" and week.active_at and not week.autopilot_since
    entry = latest_activity(week.league) if may_have_stopped else None
    if not (entry and entry.what.startswith(stopped_running(week))):
        return []
    key, why = f"autopilot_stopped:{entry.id}", entry.what.removeprefix(stopped_running(week))
    return [
        Notice(key, f"Upcard has stopped running the night. {why}", choices=(dismissal(key, "Understood"),))
    ]
