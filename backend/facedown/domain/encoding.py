"""Views, prompts, events and messages become JSON here."""

from typing import Any

import orjson


def encode(plain: Any) -> bytes:
    """Takes dicts, lists and scalars alone, so a state that is handed over by mistake is never written.

    Writing through each type's TypeAdapter costs five times as much. That the values fit their types is
    left to mypy and the contract suite.
    """
    return orjson.dumps(plain, option=orjson.OPT_PASSTHROUGH_DATACLASS)


def encode_to_keep(plain: Any) -> bytes:
    return without_slack(encode(plain))


def without_slack(dumped: bytes) -> bytes:
    """A copy, for bytes that outlive the call: orjson leaves kilobytes unused behind its result."""
    return bytes(memoryview(dumped))
