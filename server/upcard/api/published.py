"""Public answers, built once for each revision of a league however many people are watching."""

from collections.abc import Callable
from threading import Lock

from flask import Response, current_app, request

from upcard.actions.leagues import current_revision, reading
from upcard.storage.models import League

from .bodies import JSON, as_json
from .views import View

KEPT = 256  # answers, for each worker
Build = Callable[[League], View]
Published = tuple[int, bytes]  # a revision, and the answer at it

# Building gives way to other requests, which would otherwise each start on the same answer.
_building = Lock()


def tagged(slug: str, name: str, build: Build) -> Response:
    """The answer called `name`, with an ETag. An unchanged one costs a single small query."""
    revision = current_revision(slug)
    if request.if_none_match.contains_weak(f"{name}-{revision}"):
        response = Response(status=304)
    else:
        revision, body = _published(slug, revision, name, build)
        response = Response(body, mimetype=JSON)
    response.headers.update({"ETag": f'W/"{name}-{revision}"', "Cache-Control": "no-cache"})
    return response


def _published(slug: str, revision: int, name: str, build: Build) -> Published:
    """At least as new as `revision`."""
    kept: dict[tuple[str, str], Published] = current_app.extensions.setdefault("upcard.published", {})
    answer = kept.get((slug, name))
    if answer is None or answer[0] != revision:
        with _building:
            answer = kept.get((slug, name))
            if answer is None or answer[0] != revision:
                with reading(slug) as league:
                    answer = max(league.revision, revision), as_json(build(league))
    kept.pop((slug, name), None)
    kept[slug, name] = answer
    if len(kept) > KEPT:
        del kept[next(iter(kept))]
    return answer
