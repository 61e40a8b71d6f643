"""Sending a visitor who came by http to https, where a trusted proxy says that they did."""

from flask import redirect, request
from werkzeug import Response

from upcard.access.address import public_address
from upcard.basics.settings import current_settings

from .guard import OWN_PAGE_HEADER


def redirect_to_https() -> Response | None:
    if not current_settings().proxies or request.is_secure or "X-Forwarded-Proto" not in request.headers:
        return None
    # A page that is open on http cannot follow to another origin, and may hold unsent hands.
    is_at_work = request.method not in ("GET", "HEAD") or OWN_PAGE_HEADER in request.headers
    if is_at_work or request.path == "/healthz" or (public_address() or "").startswith("http:"):
        return None
    return redirect(request.url.replace("http:", "https:", 1), 308)
