"""Telling browsers apart: to keep one signed in, to name it, and to count its wrong guesses."""

import secrets
from contextlib import AbstractContextManager
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network, ip_address

from flask import Response, after_this_request, request

from upcard.access.address import address_for_phones
from upcard.access.guesses import WINDOW, guess
from upcard.access.tokens import SIGN_IN_LASTS, digest
from upcard.basics import limits

from .guard import SIGN_IN_COOKIE

BROWSER_COOKIE = "upcard_browser"
DEVICES = ("iPhone", "iPad", "Android", "Windows", "Macintosh", "Linux")


def site() -> str:
    """Where phones reach Upcard, for the links in this answer."""
    return address_for_phones(request.host_url)


def device_name() -> str | None:
    browser = request.headers.get("User-Agent", "")
    return next((name for name in DEVICES if name in browser), None)


def device_label() -> str:
    return device_name() or "A browser"


def keep_signed_in(token: str) -> None:
    _set_cookie(SIGN_IN_COOKIE, token, SIGN_IN_LASTS)


def forget_sign_in() -> None:
    _set_cookie(SIGN_IN_COOKIE, "", timedelta(0))


def guessing_a_password() -> AbstractContextManager[None]:
    return _guessing("password", limits.WRONG_PASSWORDS)


def guessing_a_code() -> AbstractContextManager[None]:
    return _guessing("code", limits.WRONG_CODES)


def _guessing(what: str, allowed: tuple[int, int, int]) -> AbstractContextManager[None]:
    browser = request.cookies.get(BROWSER_COOKIE, "")[:16] or secrets.token_urlsafe(12)
    _set_cookie(BROWSER_COOKIE, browser, WINDOW)
    address, make = _address(), request.headers.get("User-Agent", "")
    sources = [(what, address, make, browser), (what, address, make), (what, address)]
    return guess({digest(ascii(source)): most for source, most in zip(sources, allowed, strict=True)})


def _address() -> str:
    """The caller's address or, on IPv6, its /64, since one household has all of that to choose from."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def _set_cookie(name: str, value: str, lasts: timedelta) -> None:
    # Behind a proxy that is not trusted, only the page's own origin shows that it is on HTTPS.
    secure = request.is_secure or request.headers.get("Origin", "").startswith("https:")

    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(name, value, lasts, secure=secure, httponly=True, samesite="Lax")
        return response
