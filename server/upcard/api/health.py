from flask_smorest import Blueprint
from sqlalchemy import select

from upcard.access.actors import Who
from upcard.storage.database import db
from upcard.storage.models import League

from .routing import route
from .schemas.fields import Answer, one_of
from .views import View

blueprint = Blueprint("health", __name__)


class HealthSchema(Answer):
    status = one_of("ok")


@route(blueprint, "GET", "/healthz", Who.ANYONE, answer=HealthSchema)
def read_health() -> View:
    """200 once the database answers."""
    db.session.execute(select(League.id).limit(1))
    return {"status": "ok"}
