"""From flags and environment variables to settings, with one line for one that is wrong."""

import os
import sys
from difflib import get_close_matches
from typing import Annotated, Any

import typer
from pydantic import SecretStr, ValidationError

from facedown.cli.output import fail
from facedown.settings import Settings

Database = Annotated[str | None, typer.Option(help="As for serve, and FACEDOWN_DATABASE too.")]

_SECRET = ("database", "passphrase")  # never repeated in a message


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def default_of(name: str) -> str:
    default = Settings.model_fields[name].default
    if isinstance(default, SecretStr):
        return ""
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
        given = "that" if name in _SECRET else repr(first["input"])
        fail(f"{flag_of(name)} (or FACEDOWN_{name.upper()}) can't be {given}: {fault}.", 2)


def warn_of_misspelt_variables() -> None:
    """A misspelt passphrase would leave the server open. Kubernetes adds many that are nothing like ours."""
    known = [name.upper() for name in Settings.model_fields]
    for variable in os.environ:
        name = variable.upper().removeprefix("FACEDOWN_")
        if (
            name != variable.upper()
            and name not in known
            and (close := get_close_matches(name, known, 1, 0.8))
        ):
            print(
                f"{variable} is no setting, and is ignored. Did you mean FACEDOWN_{close[0]}?",
                file=sys.stderr,
            )


def with_bare_switches_on(arguments: list[str]) -> list[str]:
    """A switch takes on or off, and alone it means on."""
    switches = [flag_of(name) for name, field in Settings.model_fields.items() if field.annotation is bool]
    return [
        f"{word}=on" if word in switches and following.startswith("-") else word
        for word, following in zip(arguments, [*arguments[1:], "-"], strict=False)
    ]
