"""Public answers as JSON, built once for each revision of a league however many people are watching."""

import json
from collections.abc import Callable
from threading import Lock
from typing import Any, NamedTuple

from flask import current_app

from upcard.actions.leagues import reading
from upcard.storage.models import League

from . import View

KEPT = 256  # answers, for each worker

Build = Callable[[League], View]

# Building gives way to other requests, which would otherwise each start on the same answer.
_building = Lock()


class Published(NamedTuple):
    revision: int
    body: bytes


def as_json(view: Any) -> bytes:
    return json.dumps(view, separators=(",", ":")).encode()


def published(slug: str, revision: int, name: str, build: Build) -> Published:
    """The answer called `name`, at least as new as `revision`."""
    kept: dict[tuple[str, str], Published] = current_app.extensions.setdefault("upcard.published", {})
    answer = kept.get((slug, name))
    if answer is None or answer.revision != revision:
        with _building:
            answer = kept.get((slug, name))
            if answer is None or answer.revision != revision:
                with reading(slug) as league:
                    answer = Published(max(league.revision, revision), as_json(build(league)))
    kept.pop((slug, name), None)
    kept[slug, name] = answer
    if len(kept) > KEPT:
        del kept[next(iter(kept))]
    return answer
