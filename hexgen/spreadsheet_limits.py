"""Refusing a spreadsheet that is small on the disk and would be huge in memory."""

import io
import re
from zipfile import ZipFile

from hexgen.errors import HexgenError
from hexgen.limits import MAX_CELLS, MAX_UNPACKED_BYTES

_ADVICE = "Copy the cells that you need to a new spreadsheet."
_PLACE = re.compile(rb"""\br=["']([A-Z]{1,3})(\d{1,9})["']""")
_ODS_PART = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])")
_REPEATS = re.compile(rb"""[^>]*?number-(?:rows|columns)-repeated=["'](\d{1,18})""")


def check_packed(data: bytes, name: str) -> None:
    """Measures an .xlsx or .ods file before any of its cells are made."""
    if not data.startswith(b"PK"):
        return
    with ZipFile(io.BytesIO(data)) as archive:
        _check_size(sum(part.file_size for part in archive.infolist()), name)
        for part in archive.namelist():
            if "worksheets/" in part:
                _check_xlsx(archive.read(part), name)
            elif part == "content.xml":
                _check_ods(archive.read(part), name)


def check_cells(cells: int, name: str) -> None:
    if cells > MAX_CELLS:
        raise HexgenError(f"{name} spreads over more than {MAX_CELLS:,} cells. {_ADVICE}")


def _check_size(size: int, name: str) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise HexgenError(
            f"{name} unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB. {_ADVICE}"
        )


def _check_xlsx(sheet: bytes, name: str) -> None:
    """One value may stand a million rows from the rest."""
    places = _PLACE.findall(sheet)
    columns = max(map(_column, {letters for letters, _ in places}), default=0)
    check_cells(columns * max((int(row) for _, row in places), default=0), name)


def _column(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))


def _check_ods(content: bytes, name: str) -> None:
    """A row or a cell may say that it is repeated a million times."""
    size = rows = depth = column = width = 0
    parts = _ODS_PART.split(content)
    for tag, body in zip(parts[1::2], parts[2::2], strict=True):
        times = int(found[1]) if (found := _REPEATS.match(body)) else 1
        if tag == b"table":
            rows = width = 0
        elif tag == b"table-row":
            rows, depth, column = rows + times, times, 0
        else:
            column += times
            if b"office:value" in body or b"<text:p" in body:
                size, width = size + depth * times * len(body), max(width, column)
                check_cells(rows * width, name)
    _check_size(size, name)
