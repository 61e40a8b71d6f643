"""Routes that correct a result can first say what the correction would change."""

from collections.abc import Callable
from typing import Any

from upcard.actions.leagues import changing
from upcard.actions.previews import Change, what_would_change

from .views import View


def correct(slug: str, query: View, change: Change, answer: Callable[[], Any]) -> Any:
    if query["preview"]:
        return {"changes": what_would_change(slug, change)}
    with changing(slug) as league:
        change(league)
    return answer()
