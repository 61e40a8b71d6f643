"""The headers that tell a browser how little to allow."""

from flask import Response, request

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_ALWAYS = {"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"}
_ON_PAGES = {
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}
_ON_HTTPS_PAGES = {
    "Strict-Transport-Security": "max-age=31536000",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def harden(response: Response) -> Response:
    if response.status_code == 304:  # the browser has the headers already
        return response
    response.headers.extend(_ALWAYS)
    response.headers.setdefault("Cache-Control", "no-store")
    if response.mimetype == "text/html":
        response.headers.extend(_ON_PAGES)
        if request.is_secure:
            response.headers.extend(_ON_HTTPS_PAGES)
    return response
