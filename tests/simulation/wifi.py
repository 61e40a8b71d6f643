"""What lies between one phone and the server."""

import json
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode, urlsplit

LOGIN_PAGE = {"status": 200, "headers": {}, "body": "<h1>Accept the terms</h1>", "after": 30}
SLOWEST_ANSWER = 250
FATES = {
    "good": ["answered"],
    "flaky": ["answered", "answered", "answered", "lost", "answer lost", "late"],
    "login page": ["intercepted"],
    "loses answers": ["answer lost"],
    "dead": ["lost"],
}


@dataclass
class Stream:
    broken: bool = False
    held: str | int | None = None


class Wifi:
    def __init__(self, api, chance):
        self.api, self.chance = api, chance
        self.state, self.streams, self.held_up, self.errors = "good", [], [], []

    def fetch(self, **request):
        """The answer, or None if none ever comes."""
        fate = self.chance.choice(FATES[self.state])
        if fate == "intercepted":
            return LOGIN_PAGE
        if fate == "late":
            self.held_up.append(request)
        if fate in ("lost", "late"):
            return None
        answer = self._deliver(**request)
        while self.held_up:  # overtaken by a later request
            self._deliver(**self.held_up.pop())
        if fate == "answer lost":
            return None
        return {
            "status": answer.status,
            "headers": {name.lower(): value for name, value in answer.headers.items()},
            "body": answer.content.decode(),
            "after": self.chance.randint(20, SLOWEST_ANSWER),
        }

    def listen(self, path, stream):
        """What a live stream has said since it was last heard. A broken one raises no error: it is silent."""
        if stream is None:
            stream = len(self.streams)
            self.streams.append(Stream())
        own = self.streams[stream]
        own.broken |= self.chance.choice(FATES[self.state]) in ("lost", "intercepted")
        return {"stream": stream, "events": [] if own.broken else [self._next_event(path, own)]}

    def _next_event(self, path, stream):
        """A stream says just what polling would, so it is asked that way, with no thread to wait for."""
        address = urlsplit(path)
        if address.query:
            query = dict(parse_qsl(address.query)) | ({"since": stream.held} if stream.held else {})
            data = self._deliver(
                "GET", f"{address.path.removesuffix('/events')}?{urlencode(query)}", {}
            ).content
        else:  # the first release's
            data = self._deliver("GET", path, {}).content.removeprefix(b"data: ")
        event = json.loads(data)
        before, stream.held = stream.held, event.get("id", event["revision"])
        if stream.held == before:
            return {"type": "ping", "data": json.dumps({"now": event["now"]})}
        return {"type": "message", "data": data.decode()}

    def _deliver(self, method, path, headers, body=None):
        answer = self.api.send(method, path, body and body.encode(), headers)
        if answer.status >= 500:
            self.errors.append(f"{method} {path} {body}: {answer.content}")
        return answer
