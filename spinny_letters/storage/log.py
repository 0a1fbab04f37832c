"""Warnings on standard error, and the log of errors that nobody foresaw."""

import sys
from contextlib import closing, suppress
from pathlib import Path

from .. import __version__
from . import files

LIMIT = files.MEGABYTE // 4
"""A full log is renamed to end in ".1", in place of the one before it."""


def record_crash(path: Path, error: BaseException) -> str:
    """Log an unexpected exception, and return the one sentence to show for it."""
    # Slow to import, and seldom needed.
    from logging import ERROR, Formatter, LogRecord
    from logging.handlers import RotatingFileHandler

    class Log(RotatingFileHandler):
        def handleError(self, record: LogRecord) -> None:  # noqa: N802
            raise  # The usual handler only prints, and the player would be sent to an empty log.

    details = type(error), error, error.__traceback__
    record = LogRecord(__name__, ERROR, "", 0, f"version {__version__}", None, details)
    try:
        files.make_folder(path.parent)
        log = Log(path, maxBytes=LIMIT, backupCount=1, encoding="utf-8", errors="backslashreplace")
        log.setFormatter(Formatter("%(asctime)s, %(message)s", "%Y-%m-%d %H:%M:%S %z"))
        with closing(log):
            log.handle(record)
    except (OSError, files.StorageError):
        return f"Something went wrong ({error!r}), and {path} couldn't be written."
    return f"Something went wrong, and the details are in {path}"


def warn(message: str) -> None:
    """Write a line to standard error, which a windowed program on Windows doesn't have."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(message, file=sys.stderr, flush=True)
