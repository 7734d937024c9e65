from inspect import Parameter, Signature
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from facedown.cli.output import fail
from facedown.settings import Settings


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def default_of(name: str) -> str:
    default = Settings.model_fields[name].default
    return ("on" if default else "off") if isinstance(default, bool) else str(default)


def read_settings(flags: dict[str, Any]) -> Settings:
    """A flag wins over its environment variable."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        fault = (
            "give on or off"
            if first["type"] == "bool_parsing"
            else first["msg"].removeprefix("Value error, ")
        )
        fail(f"{flag_of(name)} (or FACEDOWN_{name.upper()}) can't be {first['input']!r}: {fault}.", 2)


def serve(**flags: str | None) -> None:
    """Run the server. Each flag is also an environment variable: --port is FACEDOWN_PORT."""
    settings = read_settings(flags)
    # Imported late, so that other commands and the worker processes start quickly.
    from facedown.store.errors import StoreError
    from facedown.web import server

    try:
        server.serve(settings)
    except (StoreError, server.CannotListen) as error:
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
