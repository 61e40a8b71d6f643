"""The pages shown in place of one that cannot be."""

from flask import render_template

from .asset import Asset
from .release import Release
from .shells import BASE_STYLES

DEAD_END_STYLES = (*BASE_STYLES, "app/dead-end.css")


def not_found_page(release: Release) -> Asset:
    message = "That was a misdeal. Check the link, or scan your team’s code again."
    return _dead_end(release, "No page here", message)


def offline_page(release: Release) -> Asset:
    """The service worker shows this for a page that it does not keep."""
    message = "This page needs the network. Keeping score, quick games and the guide all work without it."
    return _dead_end(release, "No connection", message)


def _dead_end(release: Release, title: str, message: str) -> Asset:
    styles = release.matching(DEAD_END_STYLES)
    html = render_template(
        "pages/dead-end.html", release=release, styles=styles, title=title, message=message
    )
    return Asset("dead-end.html", html.encode())
