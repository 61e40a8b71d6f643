"""What an install is told by its environment."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from flask import current_app
from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from .refusals import Invalid

# Set by Heroku and Dokku, Render, Railway, Fly.io and Cloud Run. PORT proves nothing: a laptop may have it.
SIGNS_OF_A_HOST = ("DYNO", "RENDER", "RAILWAY_ENVIRONMENT_NAME", "FLY_APP_NAME", "K_SERVICE")


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str | None = field(default=None, repr=False)
    proxies: int = 0  # how many stand in front, whose X-Forwarded headers are believed
    on_procfile_host: bool = False
    setup_code: str = field(default="", repr=False)  # lets an owner with no terminal choose a password
    listening: tuple[str, int] | None = None  # the host and port, as `upcard serve` tells its workers
    by_start: bool = False  # whether `upcard start` is looking after this server

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        data_dir = environment.get("UPCARD_DATA_DIR")
        proxies = environment.get("UPCARD_PROXIES") or "0"
        if not proxies.isdecimal():
            raise Invalid(f"UPCARD_PROXIES is the number of proxies in front of Upcard, not {proxies!r}.")
        host, _, port = environment.get("UPCARD_LISTENING", "").rpartition(":")
        # Any other host shows itself by choosing the port for an owner who has no terminal.
        hosted = any(sign in environment for sign in SIGNS_OF_A_HOST) or (
            "PORT" in environment and "UPCARD_SETUP_CODE" in environment
        )
        return cls(
            data_dir=Path(data_dir).expanduser() if data_dir else user_data_path("upcard", appauthor=False),
            database_url=environment.get("DATABASE_URL") or None,
            proxies=int(proxies),
            # A chosen folder means a mounted disk, except on Heroku, which has none.
            on_procfile_host="DYNO" in environment or (hosted and not data_dir),
            setup_code=environment.get("UPCARD_SETUP_CODE", "").strip(),
            listening=(host, int(port)) if port else None,
            by_start="UPCARD_BY_START" in environment,
        )

    @property
    def database(self) -> URL:
        if self.database_url is None:
            return URL.create("sqlite", database=str(self.data_dir.resolve() / "upcard.sqlite3"))
        try:
            url = make_url(self.database_url)
        except (ArgumentError, ValueError):
            url = URL.create("unreadable")
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return url.set(database=str(Path(str(url.database)).resolve()))
        raise Invalid("DATABASE_URL must look like postgresql://user:password@host/name.")

    @property
    def sqlite_file(self) -> Path | None:
        return Path(str(self.database.database)) if self.database.drivername == "sqlite" else None

    @property
    def is_behind_a_proxy(self) -> bool:
        """Whether this machine's own address means nothing to a phone."""
        return bool(self.proxies) or self.on_procfile_host

    @property
    def disk_is_temporary(self) -> bool:
        """Whether the league would vanish with the host's next restart."""
        return self.on_procfile_host and self.sqlite_file is not None

    @property
    def backups_dir(self) -> Path:
        return self.data_dir / "backups"


def current_settings() -> Settings:
    settings: Settings = current_app.extensions["upcard.settings"]
    return settings
