"""The apps of the front end: where each one lives, and the HTML page that starts it."""

from dataclasses import dataclass

from flask import render_template

from .asset import Asset
from .release import Release

BASE_STYLES = ("kit/base.css", "kit/controls.css", "kit/messages.css")
KIT_STYLES = (*BASE_STYLES, "kit/*.css")
# check-browsers.js holds these to what an old TV can draw.
BOARD_WIDGETS = ("bracket", "data-table", "playing-card", "qr", "standings-table")
BOARD_STYLES = (*BASE_STYLES, *(f"kit/{widget}.css" for widget in BOARD_WIDGETS))


@dataclass(frozen=True)
class Shell:
    folder: str
    title: str
    paths: tuple[str, ...]
    """Where it is served. One that ends in `/*` takes everything beneath it."""
    kit_styles: tuple[str, ...] = KIT_STYLES
    offline: bool = False
    """Kept on the phone. Its entry must call `startApp`, which is how it learns of a new release."""

    @property
    def stylesheet(self) -> str:
        return f"{self.folder}.css"

    def styles(self, release: Release) -> Asset:
        """All of its stylesheets as one, which compresses far better than its parts."""
        offer_styles = ["app/offer.css"] if self.offline else []
        names = release.matching([*self.kit_styles, *offer_styles, f"{self.folder}/*.css"])
        return Asset(self.stylesheet, b"\n".join(release.files[name].body for name in names))

    def render(self, release: Release) -> Asset:
        entry = f"{self.folder}/main.js"
        html = render_template(
            "pages/shell.html",
            shell=self,
            release=release,
            entry=entry,
            imports=release.modules([entry])[1:],
        )
        return Asset(f"{self.folder}.html", html.encode())


SHELLS = (
    Shell("home", "Upcard", ("/",), offline=True),
    Shell("table", "Your table · Upcard", ("/table", "/table/*", "/quick"), BASE_STYLES, offline=True),
    Shell("guide", "How to play · Upcard", ("/guide", "/guide/*"), offline=True),
    Shell("organizer", "Organizer · Upcard", ("/organizer", "/organizer/*"), offline=True),
    Shell("public", "League · Upcard", ("/l/*",)),
    Shell("board", "Board · Upcard", ("/board/*",), BOARD_STYLES),
    Shell("print", "Print kit · Upcard", ("/print/*",)),
)
