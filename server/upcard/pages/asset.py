"""Something to send to a browser, compressed at most once for each encoding."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import PurePosixPath

import brotli
from flask import Response, request

# Not `mimetypes`: on Windows it reads the registry, which can call a module text/plain.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".json": "application/json",
}
ALREADY_COMPRESSED = {".png", ".woff2"}
COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": brotli.compress,
    "gzip": lambda body: gzip.compress(body, mtime=0),
}


@dataclass(frozen=True)
class Asset:
    name: str
    body: bytes
    _compressed: dict[str, bytes] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def digest(self) -> str:
        return sha256(self.body).hexdigest()[:16]

    def response(self, cache_control: str) -> Response:
        """Answer the current request in the best encoding that it accepts, or with 304."""
        suffix = PurePosixPath(self.name).suffix
        response = Response(self.body, mimetype=MEDIA_TYPES[suffix])
        encoding = None if suffix in ALREADY_COMPRESSED else request.accept_encodings.best_match(COMPRESSORS)
        if encoding:
            if encoding not in self._compressed:
                self._compressed[encoding] = COMPRESSORS[encoding](self.body)
            response.set_data(self._compressed[encoding])
            response.content_encoding = encoding
        response.headers["Cache-Control"] = cache_control
        response.vary.add("Accept-Encoding")
        response.set_etag(self.digest, weak=True)
        response.make_conditional(request)
        return response
