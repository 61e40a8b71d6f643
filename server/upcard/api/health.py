from flask_smorest import Blueprint

from upcard.access.actors import Who
from upcard.access.install import read_install

from .routing import route
from .schemas.fields import Answer, one_of
from .views import View

blueprint = Blueprint("health", __name__)


class HealthSchema(Answer):
    status = one_of("ok")


@route(blueprint, "GET", "/healthz", Who.ANYONE, answer=HealthSchema)
def read_health() -> View:
    """200 once the database answers."""
    read_install()
    return {"status": "ok"}
