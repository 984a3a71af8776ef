"""The library's remarks and refusals, as a page shows them."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_WHAT_TO_TYPE = re.compile(r"\n('hexgen |Type the command ).*")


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


def for_page(words: object, *folders: Path) -> str:
    """With no line that is only for a terminal. A file in one of the `folders` goes by its name."""
    said = _WHAT_TO_TYPE.sub("", str(words))
    for folder in folders:
        said = said.replace(str(folder / "x")[:-1], "")
    return said
