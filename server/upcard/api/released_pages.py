"""Pages of the first release know only games to a target, between teams, that never end tied.

In any other league they would score a game wrongly, so they are kept from reading it until they update.
Scripts send no Referer, and later pages mark their requests, so neither is affected.
"""

import json
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from urllib.parse import urlsplit

from flask import Response, request

from upcard.actions.leagues import reading
from upcard.basics.refusals import Conflict
from upcard.storage.rules_json import read_rules
from upcard_engine import Rules

from .addresses import LEAGUE
from .bodies import JSON, as_json
from .guard import OWN_PAGE_HEADER
from .views.leagues import league_view

TAP_UPDATE = "Update Upcard to keep score"


def answer_for_the_league() -> Response | None:
    if not _is_released(LEAGUE, header="1"):
        return None
    with reading((request.view_args or {})["slug"]) as league:
        if _can_score([league.rules, *(week.rules for week in league.weeks)]):
            return None
        if not urlsplit(request.referrer).path.startswith("/table"):
            raise Conflict("This page is too old for this league. Update it.", code="update_needed")
        # The table shows no refusal, but does show the league's name. With no team it starts no scorecard,
        # and being idle it offers the update. It remembers this answer, so that holds offline too.
        stand_in = {**league_view(league), "name": TAP_UPDATE, "teams": []}
    return Response(as_json(stand_in), mimetype=JSON, headers={"Cache-Control": "no-store"})


def watch_the_stream(response: Response) -> Response:
    """A page whose stream ends asks for the league instead."""
    if response.is_streamed and _is_released(f"{LEAGUE}/events", header=None):
        response.response = _while_scorable(response.response)  # type: ignore[arg-type]
    return response


def _while_scorable(events: Generator[bytes]) -> Iterator[bytes]:
    with closing(events):
        for event in events:
            if event.startswith(b"data: "):
                update = json.loads(event.removeprefix(b"data: "))
                if not _can_score(read_rules(update[part]["rules"]) for part in ("league", "week")):
                    return
            yield event


def _is_released(route: str, header: str | None) -> bool:
    from_a_page = request.method == "GET" and bool(request.referrer)
    return from_a_page and str(request.url_rule) == route and request.headers.get(OWN_PAGE_HEADER) == header


def _can_score(every: Iterable[Rules]) -> bool:
    return all(
        (rules.hands_per_game, rules.ties, rules.partners) == (None, "play_on", "fixed") for rules in every
    )
