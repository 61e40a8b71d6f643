"""What the database raises, for the layers that must answer it without knowing the library."""

from sqlalchemy import exc

DatabaseError = exc.SQLAlchemyError
# It is down, locked, full or out of connections: the same request may succeed later.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)
