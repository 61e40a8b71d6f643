"""Alembic's entry point. It runs inside the transaction that the caller has begun."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import TypeDecorator

from upcard.storage.tables import Base


def render_item(kind: str, item: Any, _context: Any) -> str | Literal[False]:
    """Migrations name plain column types, so that they outlive changes to the models."""
    return f"sa.{item.impl_instance!r}" if kind == "type" and isinstance(item, TypeDecorator) else False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    render_as_batch=True,
    render_item=render_item,
)
context.run_migrations()
