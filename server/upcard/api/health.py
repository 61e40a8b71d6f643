from marshmallow import fields

from upcard.access.actors import Who
from upcard.access.install import read_install
from upcard.state.disk import full_disk_notice

from .routing import route
from .schemas.fields import Answer, one_of
from .views import View


class HealthSchema(Answer):
    status = one_of("ok")
    disk_is_full = fields.Boolean()


@route("GET", "/healthz", Who.ANYONE, answer=HealthSchema)
def read_health() -> View:
    """200 once the database answers, even with the disk full: or a host would stop the reading too."""
    read_install()
    return {"status": "ok", "disk_is_full": full_disk_notice() is not None}
