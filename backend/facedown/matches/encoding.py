"""All that a socket is sent becomes JSON here."""

from typing import Any

import orjson


def encode(plain: Any) -> bytes:
    """Takes dicts, lists and scalars alone, so a state that is handed over by mistake is never written.

    Writing through each type's TypeAdapter costs five times as much. That the values fit their types is
    left to mypy and the contract suite.
    """
    # Copied, since orjson leaves kilobytes of slack behind its bytes, and tables keep theirs.
    return bytes(memoryview(orjson.dumps(plain, option=orjson.OPT_PASSTHROUGH_DATACLASS)))
