"""What an install is told by its environment."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str | None = None

    @classmethod
    def from_environment(cls) -> "Settings":
        data_dir = os.environ.get("UPCARD_DATA_DIR") or user_data_path("upcard", appauthor=False)
        return cls(Path(data_dir), os.environ.get("DATABASE_URL") or None)

    @property
    def database(self) -> URL:
        if self.database_url is None:
            return URL.create("sqlite", database=str(self.data_dir.resolve() / "upcard.sqlite3"))
        url = make_url(self.database_url)
        return (
            url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url
        )
