"""The parts of the API's paths. Anything that could not name a row is a 404 before it reaches a query."""

from typing import Any, ClassVar

from werkzeug.routing import BaseConverter

API = "/api/v1"
LEAGUE = f"{API}/leagues/<slug:slug>"
WEEK = f"{LEAGUE}/weeks/<number:week>"
ROUND = f"{WEEK}/rounds/<number:round>"
GAME = f"{API}/games/<number:game_id>"


class Slug(BaseConverter):
    regex = "[a-z0-9-]{1,64}"
    described: ClassVar[dict[str, Any]] = {"type": "string", "pattern": f"^{regex}$"}


class Number(BaseConverter):
    regex = "[0-9]{1,9}"
    described: ClassVar[dict[str, Any]] = {"type": "integer", "minimum": 1, "maximum": 999_999_999}

    def to_python(self, value: str) -> int:
        return int(value)


CONVERTERS: dict[str, type[Slug | Number]] = {"slug": Slug, "number": Number}
