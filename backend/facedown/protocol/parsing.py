"""The one place where bytes from outside become values."""

from typing import Any

from pydantic import ConfigDict, ValidationError, with_config
from pydantic_core import from_json

from facedown.domain.errors import Refusal, invalid
from facedown.engine.game import AnyGame

strict = with_config(ConfigDict(strict=True, allow_inf_nan=False))


def parse_json(text: str, max_nesting: int) -> Any:
    try:
        value = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal("invalid", f"That is not well-formed JSON: {error}.") from None
    if text.count("[") + text.count("{") > max_nesting and _deeper_than(value, max_nesting):
        raise Refusal("invalid", f"JSON may nest at most {max_nesting} deep.")
    return value


def _deeper_than(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(item, depth - 1) for item in inner)


def parse_options(game: AnyGame, options: dict[str, Any] | None) -> Any:
    try:
        return game.options_type.model_validate(options or {})
    except ValidationError as error:
        raise invalid(error, "options") from None
