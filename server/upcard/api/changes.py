from flask import Response, current_app

from upcard.access.actors import Who

from .addresses import LEAGUE
from .bodies import JSON
from .live import Live
from .routing import route
from .schemas.changes import SinceSchema, UpdateSchema
from .views import View

STREAM = "text/event-stream"
UNBUFFERED = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}


@route("GET", f"{LEAGUE}/changes", Who.ANYONE, query=SinceSchema, answer=UpdateSchema)
def read_change(slug: str, query: View) -> Response:
    """What has changed in the league and its current week."""
    change = _live().change(slug, query["team"], query["since"])
    return Response(change, mimetype=JSON, headers={"Cache-Control": "no-store"})


@route("GET", f"{LEAGUE}/changes/events", Who.ANYONE, query=SinceSchema, answer=STREAM)
def follow_changes(slug: str, query: View) -> Response:
    """Server-Sent Events: the same, on connecting and whenever there is more."""
    return Response(_live().changes(slug, query["team"], query["since"]), mimetype=STREAM, headers=UNBUFFERED)


@route("GET", f"{LEAGUE}/events", Who.ANYONE, answer=STREAM)
def follow_league(slug: str) -> Response:
    """Server-Sent Events: the league and its current week, on connecting and after any change or deadline."""
    return Response(_live().stream(slug), mimetype=STREAM, headers=UNBUFFERED)


def _live() -> Live:
    live: Live = current_app.extensions["upcard.live"]
    return live
