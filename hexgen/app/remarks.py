"""Keeping the remarks that the library logs, so that a page can show them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager


class _Keeper(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.kept: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.kept += [record.getMessage()] * (record.getMessage() not in self.kept)


@contextmanager
def remarks_kept() -> Iterator[list[str]]:
    logger, keeper = logging.getLogger("hexgen"), _Keeper()
    logger.addHandler(keeper)
    try:
        yield keeper.kept
    finally:
        logger.removeHandler(keeper)
