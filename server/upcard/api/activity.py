from marshmallow import fields, validate

from upcard.access.actors import Who
from upcard.actions.leagues import reading
from upcard.basics import limits
from upcard.state.history import activity_before

from .addresses import LEAGUE
from .routing import route
from .schemas.fields import Answer, Lenient, many
from .schemas.games import ActivitySchema
from .views import View
from .views.games import activity_view

ENTRIES_A_PAGE = 100


class PageSchema(Lenient):
    before = fields.Integer(validate=validate.Range(1, limits.WHOLE_NUMBER), load_default=limits.WHOLE_NUMBER)


class LogSchema(Answer):
    activity = many(ActivitySchema)
    older = fields.Integer(
        allow_none=True, metadata={"description": "Pass it as `before` for the next page."}
    )


@route("GET", f"{LEAGUE}/activity", Who.ORGANIZER, query=PageSchema, answer=LogSchema)
def read_activity(slug: str, query: View) -> View:
    """Who changed what and when, newest first."""
    with reading(slug) as league:
        entries = activity_before(league, query["before"], ENTRIES_A_PAGE + 1)
        page = entries[:ENTRIES_A_PAGE]
        return {
            "activity": [activity_view(entry) for entry in page],
            "older": page[-1].id if len(entries) > len(page) else None,
        }
