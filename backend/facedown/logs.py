"""Structured logs that can't carry a secret."""

import logging
import sys
import traceback
from pathlib import Path

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

log: structlog.stdlib.BoundLogger = structlog.get_logger("facedown")

_REPEAT_AFTER = 10  # seconds


def _place_of_error(_: WrappedLogger, __: str, line: EventDict) -> EventDict:
    """Says what failed and where. An exception's own words may quote a state or a token, so they stay out."""
    info = line.pop("exc_info", None)
    error = sys.exception() if info is True else info[1] if isinstance(info, tuple) else info
    if isinstance(error, BaseException):
        frames = traceback.extract_tb(error.__traceback__)[-8:]
        line["error"] = type(error).__name__
        line["at"] = [f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames]
    return line


class _Sparingly(logging.Filter):
    """uvicorn logs every malformed request, so a peer could fill the disk."""

    def __init__(self) -> None:
        super().__init__()
        self._logged_at: dict[tuple[str, int], float] = {}  # by the place in uvicorn's code

    def filter(self, record: logging.LogRecord) -> bool:
        place = record.pathname, record.lineno
        if abs(record.created - self._logged_at.get(place, 0)) < _REPEAT_AFTER:
            return False
        self._logged_at[place] = record.created
        return True


_SPARINGLY = _Sparingly()


def configure(level: str, style: str) -> None:
    as_text = style == "text" or (style == "auto" and sys.stderr.isatty())
    shared: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        _place_of_error,
    ]
    renderer = structlog.dev.ConsoleRenderer() if as_text else structlog.processors.JSONRenderer()
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=shared,
            processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, renderer],
        )
    )
    # Below warnings, libraries log paths and frames, which hold room codes, tokens and cards.
    logging.basicConfig(handlers=[handler], level=logging.ERROR if level == "error" else logging.WARNING)
    for name in ("uvicorn", "uvicorn.error", "uvicorn.access"):  # the `uvicorn` command sets their levels
        logging.getLogger(name).setLevel(logging.NOTSET)
    logging.getLogger("uvicorn.error").addFilter(_SPARINGLY)
    logging.getLogger("facedown").setLevel(level.upper())
    logging.raiseExceptions = False  # a full disk must not break play
    structlog.configure(
        processors=[*shared, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(level),
        cache_logger_on_first_use=True,
    )
