"""Calling the API, in process or over loopback, in the same words."""

import json
from dataclasses import dataclass, replace

import requests

from tests.support.contract import check_answer


@dataclass(frozen=True)
class Answer:
    status: int
    headers: object
    content: bytes

    @property
    def json(self):
        return json.loads(self.content)


@dataclass(frozen=True)
class Api:
    """`get`, `post`, `put` and `delete` insist on success and give the JSON. `call` gives any answer."""

    send: object
    token: str | None = None

    @classmethod
    def in_process(cls, app):
        def send(method, path, data, headers):
            response = app.test_client(use_cookies=False).open(
                path, method=method, data=data, headers=headers
            )
            with response:
                endless = response.mimetype == "text/event-stream"
                content = (
                    next(each for each in response.iter_encoded() if b"data:" in each)
                    if endless
                    else response.data
                )
            return Answer(response.status_code, response.headers, content)

        return cls(send)

    @classmethod
    def at(cls, url):
        def send(method, path, data, headers):
            with requests.Session() as session:
                session.trust_env = False  # never through a proxy
                response = session.request(method, url + path, data=data, headers=headers, timeout=60)
            return Answer(response.status_code, response.headers, response.content)

        return cls(send)

    def holding(self, token):
        return replace(self, token=token)

    def call(self, method, path, body=None, headers=None):
        """`body` is sent as it is if it is bytes, and as JSON otherwise."""
        own = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if body is not None and not isinstance(body, bytes):
            body, own["Content-Type"] = json.dumps(body).encode(), "application/json"
        answer = self.send(method, path, body, own | (headers or {}))
        check_answer(method, path, answer)
        return answer

    def ok(self, method, path, body=None):
        answer = self.call(method, path, body)
        assert answer.status in (200, 201), (method, path, answer.status, answer.content)
        return answer.json

    def refused(self, status, method, path, body=None):
        """Insist on this status, and give the error."""
        answer = self.call(method, path, body)
        assert answer.status == status, (method, path, answer.status, answer.content)
        return answer.json["error"]

    def get(self, path):
        return self.ok("GET", path)

    def post(self, path, body=None):
        return self.ok("POST", path, {} if body is None else body)

    def put(self, path, body):
        return self.ok("PUT", path, body)

    def delete(self, path):
        return self.ok("DELETE", path)
