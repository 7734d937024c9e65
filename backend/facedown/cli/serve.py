from inspect import Parameter, Signature
from typing import Annotated, Any

import typer

from facedown.cli.options import default_of, flag_of, read_settings, warn_of_misspelt_variables
from facedown.cli.output import fail
from facedown.settings import Settings


def serve(**flags: str | None) -> None:
    """Run the server. Each flag is also an environment variable: --port is FACEDOWN_PORT."""
    settings = read_settings(flags)
    warn_of_misspelt_variables()
    # Imported late, so that other commands and the worker processes start quickly.
    from facedown import server
    from facedown.store.errors import StoreError

    try:
        server.serve(settings)
    except (StoreError, server.CannotStart) as error:
        fail(error)


def _parameter(name: str) -> Parameter:
    field = Settings.model_fields[name]
    metavars: dict[Any, str] = {bool: "on|off", int: "N", float: "N"}
    option = typer.Option(
        flag_of(name),
        metavar=metavars.get(field.annotation, "TEXT"),
        help=f"{field.description}  [default: {default_of(name) or 'none'}]",
    )
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[str | None, option])


# Typer reads the flags from the signature. Made from Settings, the two can't drift apart.
serve.__signature__ = Signature([_parameter(name) for name in Settings.model_fields])  # type: ignore[attr-defined]
