"""Reading a file of the user's: text in any usual encoding, or a spreadsheet's rows."""

import io
from datetime import datetime
from math import inf
from pathlib import Path
from typing import NamedTuple

from hexgen.errors import HexgenError
from hexgen.limits import MAX_INPUT_BYTES

_SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
_SAVE_AS_TEXT = "Save it as plain text (.txt), or copy its words into a text file."
_COPY_OUT = "Copy its words into a plain text file (.txt)."
# A format that is not read: the endings of its files' names, how they begin, and what to do.
_UNREAD = {
    "a Rich Text (RTF) document": (".rtf", (b"{\\rtf",), _SAVE_AS_TEXT),
    "a Word document": (".doc .docx", (), _SAVE_AS_TEXT),
    "an OpenDocument text": (".odt", (), _SAVE_AS_TEXT),
    "a Pages document": (".pages", (), "Export it as plain text (.txt)."),
    "a Numbers spreadsheet": (".numbers", (), "Export it for Excel (.xlsx), or as CSV."),
    "a PDF": (".pdf", (b"%PDF-",), _COPY_OUT),
    "an e-book": (".epub .mobi", (), _COPY_OUT),
    "a link to a Google document": (".gdoc .gsheet", (), "Download it as .txt or .xlsx."),
    "a picture": (".png .jpg .jpeg .gif .webp", (b"\x89PNG", b"\xff\xd8\xff"), "Give it as text."),
    "a compressed file": (".zip .gz .7z .rar", (b"PK\x03\x04", b"\x1f\x8b"), "Unpack it first."),
}


class Worksheet(NamedTuple):
    """One tab of a spreadsheet. `rows[0]` is its row 1, and a date reads 2024-02-08."""

    name: str
    rows: list[list[str]]


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), str(path))


def read_worksheets(path: Path) -> list[Worksheet]:
    return decode_worksheets(read_bytes(path), str(path))


def is_spreadsheet(name: Path | str) -> bool:
    """Whether a file is one for `read_worksheets`. CSV is text."""
    return str(name).lower().endswith(_SPREADSHEETS)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_INPUT_BYTES + 1)
    except OSError as error:
        raise HexgenError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_INPUT_BYTES:
        raise HexgenError(f"{path} is over the limit of {MAX_INPUT_BYTES // 10**6} MB.")
    return data


def decode_text(data: bytes, name: str) -> str:
    """The text of the file called `name`, with every line ending in a line feed alone."""
    from charset_normalizer import from_bytes

    if is_spreadsheet(name):
        raise HexgenError(f"{name} is a spreadsheet, and text is needed here. Save it as CSV.")
    for kind, (endings, openings, advice) in _UNREAD.items():
        if name.lower().endswith(tuple(endings.split())) or data.startswith(openings):
            raise HexgenError(f"{name} is {kind}, which hexgen does not read. {advice}")
    # With so small a sample, the first encoding that fits wins. A larger one judges the style too,
    # and takes UTF-8 that is full of figures and signs for cp1252.
    text = from_bytes(
        data, steps=1, chunk_size=1, threshold=inf, cp_isolation=["utf_8", "utf_16", "cp1252"]
    ).best()
    if text is None:
        raise HexgenError(f"{name} is not text that hexgen can read. Save it again as UTF-8.")
    return str(text).replace("\r\n", "\n").replace("\r", "\n")


def decode_worksheets(data: bytes, name: str) -> list[Worksheet]:
    """The tabs that are not hidden or empty, with every cell as text."""
    import zlib
    from zipfile import BadZipFile

    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    from hexgen.spreadsheet_limits import check_cells, check_packed

    try:
        check_packed(data, name)
        book, cells, found = CalamineWorkbook.from_filelike(io.BytesIO(data)), 0, []
        for tab in book.sheets_metadata:
            sheet = book.get_sheet_by_name(tab.name, load_merged_cells=False)
            if tab.visible == SheetVisibleEnum.Visible and sheet.end:
                cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
                check_cells(cells, name)
                rows = sheet.to_python(skip_empty_area=False)
                found.append(Worksheet(tab.name, [list(map(_cell_text, row)) for row in rows]))
    except (CalamineError, BadZipFile, zlib.error, RuntimeError) as error:
        raise HexgenError(
            f"{name} cannot be opened as a spreadsheet ({error}). "
            "Save it again as .xlsx or CSV, with no password."
        ) from None
    return found


def _cell_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(cell.date() if isinstance(cell, datetime) else cell)
