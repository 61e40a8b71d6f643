"""What the tables have in common."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypeVar

from sqlalchemy import ForeignKey, MetaData
from sqlalchemy.orm import DeclarativeBase, Mapped, MappedColumn, Relationship, mapped_column, relationship

from upcard.basics.refusals import NotFound

from .columns import UtcTime

# Unless told otherwise SQLite reuses a deleted row's id, and phones remember ids.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
        }
    )
    type_annotation_map = {datetime: UtcTime}  # noqa: RUF012


class Numbered(Base):
    """A table whose rows have an id."""

    __abstract__ = True
    __table_args__: Any = NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)


Row = TypeVar("Row", bound=Numbered)


def belongs_to(table: str, **options: Any) -> MappedColumn[Any]:
    """A foreign key whose row is deleted with the one that it names."""
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def owned(**options: Any) -> Relationship[Any]:
    """Rows that are deleted when they leave the list, or with their owner."""
    return relationship(cascade="all, delete-orphan", passive_deletes=True, **options)


def with_id(rows: Iterable[Row], wanted: int, missing: str) -> Row:
    """The row that a request names, or a 404 that says `missing`."""
    for row in rows:
        if row.id == wanted:
            return row
    raise NotFound(missing)
