"""Copying every row from one database to another of the same format, SQLite or PostgreSQL.

Tables are read from the databases and not from the models, which describe only the latest format.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import JSON, URL, Connection, MetaData, NullPool, Table, create_engine, inspect, text

BATCH = 1000


@contextmanager
def opened_file(path: Path) -> Iterator[Connection]:
    engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool, hide_parameters=True)
    with engine.begin() as connection:
        yield connection


def table_names(backup: Connection) -> list[str]:
    """Upcard's tables, as a backup lists them. The live PostgreSQL database may hold others too."""
    return [name for name in inspect(backup).get_table_names() if name != "alembic_version"]


def _tables(connection: Connection, names: list[str]) -> list[Table]:
    """The named tables, parents before their children."""
    metadata = MetaData()
    metadata.reflect(connection, only=names)
    for table in metadata.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type.none_as_null = bool(column.nullable)
    return metadata.sorted_tables


def copy_everything(source: Connection, target: Connection, names: list[str]) -> None:
    """Replace the rows of the target's tables. No id that either database has issued is issued again."""
    originals = {table.name: table for table in _tables(source, names)}
    tables = _tables(target, names)
    last_ids = [_last_ids(source, tables), _last_ids(target, tables)]
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        original = originals[table.name]
        # In the order they were made, since a row may refer to an earlier one of its own table.
        query = original.select().order_by(*original.primary_key).execution_options(stream_results=True)
        for rows in source.execute(query).mappings().partitions(BATCH):
            target.execute(table.insert(), [dict(row) for row in rows])
        if last_id := max(each.get(table.name, 0) for each in last_ids):
            _set_last_id(target, table.name, last_id)


def _last_ids(connection: Connection, tables: list[Table]) -> dict[str, int]:
    if connection.dialect.name == "sqlite":
        return dict(connection.execute(text("SELECT name, seq FROM sqlite_sequence")).all())
    query = text("SELECT coalesce(pg_sequence_last_value(pg_get_serial_sequence(:name, 'id')), 0)")
    return {table.name: connection.scalar(query, {"name": table.name}) for table in tables if "id" in table.c}


def _set_last_id(connection: Connection, name: str, last_id: int) -> None:
    values = {"name": name, "last": last_id}
    if connection.dialect.name == "sqlite":
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        connection.execute(text("INSERT INTO sqlite_sequence (name, seq) VALUES (:name, :last)"), values)
    else:
        connection.execute(text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)"), values)
