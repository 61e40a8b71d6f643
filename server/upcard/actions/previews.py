"""What a change would do, found by making it and throwing it away."""

from collections.abc import Callable

from upcard.state.outcome import Outcome, differences
from upcard.storage.models import League

from .leagues import changing
from .settling import settle

Change = Callable[[League], object]


def what_would_change(slug: str, change: Change) -> list[str]:
    """A change that returns a list of sentences of its own has them told first."""
    with changing(slug, keep=False) as league:
        before = Outcome.of(league)
        told = change(league)
        settle(league)
        return [*(told if isinstance(told, list) else ()), *differences(league, before, Outcome.of(league))]
