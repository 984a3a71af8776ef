import pytest

from hexgen.errors import HexgenError
from hexgen.limits import MAX_UNPACKED_BYTES
from hexgen.reading import decode_text, read_text, read_worksheets
from tests.spreadsheets import cell, write_ods, write_xlsx

TEXT = "Name,HD,Notes\nCafé wight,½,“Don’t” — it says\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_text_is_the_same_however_it_was_saved(tmp_path, encoding, ending):
    (tmp_path / "a.csv").write_bytes(TEXT.replace("\n", ending).encode(encoding))
    assert read_text(tmp_path / "a.csv") == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["AC7[12],HD½,2×claw(1d4),MV60’", "½|×|–|“…”", "é", "|½|¼|\n" * 400]
)
def test_text_that_is_mostly_figures_and_signs_is_not_garbled(text, encoding):
    assert decode_text(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.txt", b"{\\rtf1\\ansi Wolf}", "Rich Text"),
        ("a.DOCX", b"PK\x03\x04", "Word document"),
        ("input", b"%PDF-1.7", "PDF"),
        ("a.xlsx", b"PK\x03\x04", "spreadsheet"),
    ],
)
def test_other_formats_are_named(name, data, said):
    with pytest.raises(HexgenError, match=said):
        decode_text(data, name)


def test_a_spreadsheet_is_rows_of_text(tmp_path):
    book = write_xlsx(tmp_path / "a.xlsx", Wild=[[], ["Wolf", 2, 0.5]], Empty=[])
    assert read_worksheets(book) == [("Wild", [["", "", ""], ["Wolf", "2", "0.5"]])]


def test_a_spreadsheet_that_unpacks_past_a_limit_is_refused(tmp_path):
    far = f"<row>{cell('A1', 1)}</row><row>{cell('XFD1048576', 1)}</row>"
    with pytest.raises(HexgenError, match="cells"):
        read_worksheets(write_xlsx(tmp_path / "a.xlsx", Far=far))
    with pytest.raises(HexgenError, match="unpacks"):
        read_worksheets(write_xlsx(tmp_path / "b.xlsx", Big=" " * MAX_UNPACKED_BYTES))


def test_repeated_cells_count_towards_the_limits_unless_empty(tmp_path):
    padded = write_ods(tmp_path / "a.ods", [("Rat", 2, 1), ("", 16000, 1_000_000)])
    assert read_worksheets(padded) == [("A", [["Rat", "Rat"]])]
    with pytest.raises(HexgenError, match="cells"):
        read_worksheets(write_ods(tmp_path / "b.ods", [("x", 2000, 2000)]))
    with pytest.raises(HexgenError, match="unpacks"):
        read_worksheets(write_ods(tmp_path / "c.ods", [("x" * 1000, 300, 300)]))


def test_a_broken_spreadsheet_is_named(tmp_path):
    (tmp_path / "a.ods").write_bytes(b"PK not really")
    with pytest.raises(HexgenError, match=r"a\.ods cannot be opened"):
        read_worksheets(tmp_path / "a.ods")
