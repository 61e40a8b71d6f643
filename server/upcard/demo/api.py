"""The demo's client of the API. It uses nothing that any other script could not."""

import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from typing import Any

from flask import Flask

Json = dict[str, Any]
# Takes a method, a path, a body and headers. Gives a status and a body.
Transport = Callable[[str, str, str | None, dict[str, str]], tuple[int, bytes]]


class Refused(Exception):
    """The server said no. The message is its own sentence."""


@dataclass(frozen=True)
class Api:
    send: Transport
    token: str

    def __call__(self, method: str, path: str, body: Json | None = None) -> Json:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        status, content = self.send(
            method, f"/api/v1{path}", None if body is None else json.dumps(body), headers
        )
        try:
            answer: Json = json.loads(content)
            if status >= 400:
                raise Refused(answer["error"]["message"])
        except (ValueError, LookupError, TypeError) as error:
            raise Refused("Something other than Upcard answered.") from error
        return answer


def over_http(host: str, port: int) -> Transport:
    def send(method: str, path: str, body: str | None, headers: dict[str, str]) -> tuple[int, bytes]:
        with closing(HTTPConnection(host, port, timeout=10)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read()

    return send


def in_process(app: Flask) -> Transport:
    def send(method: str, path: str, body: str | None, headers: dict[str, str]) -> tuple[int, bytes]:
        response = app.test_client().open(path, method=method, data=body, headers=headers)
        return response.status_code, response.data

    return send
