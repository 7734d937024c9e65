import sqlite3

from sqlalchemy.exc import DBAPIError

# SQLite raises OperationalError for a missing column too, so its result code must tell.
_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
# By the start of the SQLSTATE: the connection, a read-only standby, logging in, a database that is gone,
# resources, a lock's time-out, a shutdown, and I/O.
_POSTGRESQL_OUTAGES = ("08", "25006", "25P03", "28", "3D", "53", "55P03", "57", "58")


class StoreError(Exception):
    """The database can't be used. The message is one line for the host, and says what to do."""


class Unavailable(Exception):
    """The database did not answer, or did not save. It may later."""


class FileGone(Exception):
    """The SQLite file was deleted or replaced, so what is written to it would be lost."""


class Conflict(Exception):
    """The room or club changed after it was read, so the request must be decided again."""


class Duplicate(Exception):
    """A change with that receipt or idempotency key is stored already."""


def _driver_error(error: BaseException) -> BaseException:
    return error.orig if isinstance(error, DBAPIError) and error.orig else error


def is_outage(error: BaseException) -> bool:
    """Whether the database is out of service. Any other error is a bug or a conflict."""
    error = _driver_error(error)
    if isinstance(error, FileGone):
        return True
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES
    if state := getattr(error, "sqlstate", None):
        return str(state).startswith(_POSTGRESQL_OUTAGES)
    # psycopg is optional, so its classes are matched by name. With no SQLSTATE, the server never answered.
    return any(kind.__name__ in ("OperationalError", "InterfaceError") for kind in type(error).__mro__)


def is_deadlock(error: BaseException) -> bool:
    """Whether PostgreSQL ended the transaction because it and another server's waited for each other."""
    return getattr(_driver_error(error), "sqlstate", None) == "40P01"


def cause(error: BaseException) -> str:
    """The first line of the driver's message. Later lines may quote rows."""
    inner = _driver_error(error)
    return str(inner).strip().partition("\n")[0] or type(inner).__name__
