"""Statements that run on every tap or poll, compiled once and handed straight to the driver.

SQLAlchemy still writes the SQL and converts the values, but executing through it costs several times
what SQLite does. Everything else should use the session.
"""

from collections import namedtuple
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Dialect, Insert, Select, Update
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError

from .database import connection

Statement = Select[*tuple[Any, ...]] | Insert | Update
Record = Any  # a named tuple of the statement's columns
Convert = Callable[[Any], Any] | None


class Prepared:
    """Every value is given by name. An insert or an update sets the columns that are named."""

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._forms: dict[tuple[str, ...], _Form] = {}

    def run(self, **values: Any) -> list[Record]:
        own = connection()
        dialect, key = own.dialect, (own.dialect.name, *values)
        if key not in self._forms:
            self._forms[key] = _Form(self._statement, dialect, list(values))
        form, cursor = self._forms[key], own.connection.cursor()
        try:
            cursor.execute(form.sql, form.parameters(values))
            return form.records(cursor)
        except dialect.loaded_dbapi.Error as error:
            raise DBAPIError.instance(form.sql, None, error, dialect.loaded_dbapi.Error) from error
        finally:
            cursor.close()

    def first(self, **values: Any) -> Record | None:
        return next(iter(self.run(**values)), None)


class _Form:
    """A statement for one kind of database and one set of names."""

    def __init__(self, statement: Statement, dialect: Dialect, names: list[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=names)
        self.sql, self._positional = compiled.string, compiled.positional
        self._writers: list[tuple[str, Convert]] = [
            (name, compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
            for name in compiled.positiontup or compiled.bind_names.values()
        ]
        self._dialect, self._columns = dialect, statement.exported_columns
        self._record: Any = namedtuple("Record", map(str, self._columns.keys()))  # type: ignore[misc]
        self._readers: list[Convert] = []

    def parameters(self, values: Mapping[str, Any]) -> list[Any] | dict[str, Any]:
        written = [(name, write(values[name]) if write else values[name]) for name, write in self._writers]
        return [value for _, value in written] if self._positional else dict(written)

    def records(self, cursor: DBAPICursor) -> list[Record]:
        if not self._columns:
            return []
        # PostgreSQL's converters depend on the types that it reports with the first answer.
        self._readers = self._readers or [
            column.type.dialect_impl(self._dialect).result_processor(self._dialect, described[1])
            for column, described in zip(self._columns, cursor.description, strict=True)
        ]
        return [self._record._make(map(_read, self._readers, row)) for row in cursor.fetchall()]


def _read(convert: Convert, value: Any) -> Any:
    return convert(value) if convert else value
