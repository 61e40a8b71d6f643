"""Bringing a database up to today's tables."""

from pathlib import Path

from alembic import command
from alembic.config import Config

from .database import transaction

MIGRATIONS = Path(__file__).with_name("migrations")


def migrate() -> None:
    with transaction() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "head")
