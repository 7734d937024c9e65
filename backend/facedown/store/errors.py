from sqlalchemy.exc import DBAPIError


class StoreError(Exception):
    """The database can't be used. The message is one line for the host, and says what to do."""


class Unavailable(Exception):
    """The database did not answer, or did not save. It may later."""


class Conflict(Exception):
    """Another server changed the room first."""


def _drivers(error: BaseException) -> BaseException:
    return error.orig if isinstance(error, DBAPIError) and error.orig else error


def is_outage(error: BaseException) -> bool:
    """The database's trouble, not that of one statement. A deadlock is PostgreSQL's class 40."""
    error = _drivers(error)
    # Drivers share the names of these classes, but not the classes.
    kinds = {kind.__name__ for kind in type(error).__mro__}
    deadlock = str(getattr(error, "sqlstate", "")).startswith("40")
    return bool(kinds & {"OperationalError", "InterfaceError"}) and not deadlock


def cause(error: BaseException) -> str:
    """The driver's first line. Those after it may quote rows."""
    inner = _drivers(error)
    return str(inner).strip().partition("\n")[0] or type(inner).__name__
