"""Values that are made once for a database, and that all its servers share."""

from sqlalchemy import Connection, select

from facedown.store.schema import site_values


def cookie_name(connection: Connection) -> str:
    """Browsers share cookies between the ports of a host, so each database names its own."""
    name: str = connection.execute(select(site_values.c.value).filter_by(name="cookie_name")).scalar_one()
    return name
