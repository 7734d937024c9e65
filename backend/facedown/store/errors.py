from sqlalchemy.exc import DBAPIError


class StoreError(Exception):
    """The database can't be used. The message is one line for the host, and says what to do."""


class Unavailable(Exception):
    """The database did not answer, or did not save. It may later."""


class Conflict(Exception):
    """Another server changed the room first."""


def cause(error: BaseException) -> str:
    """The driver's first line. Those after it may quote rows."""
    inner = error.orig if isinstance(error, DBAPIError) else error
    return str(inner).strip().partition("\n")[0] or type(inner).__name__
