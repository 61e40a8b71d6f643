"""The addresses of the pages that Upcard hands out. `site` is where phones reach it.

A secret follows the `#`, which a browser does not send and so no log holds.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

LOCAL_DOMAINS = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal")


def works_anywhere(site: str) -> bool:
    """Whether it can be reached from outside the bar's own network."""
    host = urlsplit(site).hostname or ""
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(LOCAL_DOMAINS)


def league_page(site: str, slug: str) -> str:
    return f"{site}/l/{slug}"


def organizer_page(site: str, slug: str | None) -> str:
    """A league's night or, with no league, setting one up."""
    return f"{site}/organizer/{slug or '-/new'}"


def table_page(site: str, token: str) -> str:
    return f"{site}/table#pass={token}"


def invitation_page(site: str, secret: str) -> str:
    return f"{site}/organizer/-/gate#invitation={secret}"


def setup_page(site: str, secret: str) -> str:
    return f"{site}/organizer/-/gate#setup={secret}"
