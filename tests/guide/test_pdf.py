import io
import sys

import pytest

import hexgen
from hexgen.draw.atlas import Atlas
from hexgen.guide import volumes
from hexgen.guide.book import write_book
from hexgen.guide.pdf import pdf
from hexgen.guide.plates import details, whole
from hexgen.guide.tree import Picture, sections
from tests.guide.little_world import AWKWARD

pytest.importorskip("typst", reason="the PDF needs the pdf extra")
pypdf = pytest.importorskip("pypdf")


def opened(book, atlas, paper="a4"):
    return pypdf.PdfReader(io.BytesIO(pdf(book, atlas, paper)["guide.pdf"]))


def squeezed(words):
    return "".join(words.split())


def test_the_book_has_contents_bookmarks_links_and_true_page_references(little):
    reader = opened(*little)
    pages = [squeezed(page.extract_text()) for page in reader.pages]
    marks = [m for mark in reader.outline for m in (mark if isinstance(mark, list) else [mark])]
    page_of = {m.title: reader.get_destination_page_number(m) for m in marks if hasattr(m, "title")}
    tomb = page_of["The Drowned Ossuary"]
    assert "0403 The Split Oak" in page_of
    assert "Contents" in pages[1]
    assert f"Ossuary(0504)p{tomb + 1}" in pages[0].replace("\u2060", "")
    assert len(reader.pages[0]["/Annots"]) >= 3
    assert reader.pages[tomb].images
    assert "3.Crypt" in pages[tomb]


def test_users_text_appears_as_typed(awkward):
    read = squeezed("".join(page.extract_text() for page in opened(*awkward).pages))
    assert squeezed(f"Note: {AWKWARD} second line") in read
    assert squeezed(f"0202 {AWKWARD}") in read


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_a_twelve_room_dungeon_fits_both_sides_of_a_sheet(paper, width):
    world = hexgen.dungeon(paper, rooms=12)
    reader = opened(write_book(world, "nsx"), Atlas(world, scale=30), paper)
    assert len(reader.pages) <= 2
    assert round(reader.pages[0].mediabox.width) == width


def test_without_typst_the_error_names_the_extra(little, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(hexgen.HexgenError, match=r"hexgen\[pdf\]"):
        pdf(*little, "a4")


def test_a_long_book_is_set_as_volumes_that_each_stand_alone(little, monkeypatch):
    monkeypatch.setattr(volumes, "_VOLUME", 50_000)
    readers = {name: pypdf.PdfReader(io.BytesIO(data)) for name, data in pdf(*little, "a4").items()}
    assert list(readers)[:2] == ["guide.pdf", "guide-2.pdf"]
    for reader in readers.values():
        opening = squeezed("".join(page.extract_text() for page in reader.pages[:3]))
        assert all(words in opening for words in ["Contents", *readers])
        assert reader.outline
        assert any("/Annots" in page for page in reader.pages)


def test_every_entry_is_in_just_one_volume(little, monkeypatch):
    def entries(*books):
        found = (section for book in books for section in sections(book.chapters))
        return [s.id for s in found if s.kind != "chapter" and s.id != "volumes"]

    monkeypatch.setattr(volumes, "_VOLUME", 5_000)
    books = volumes.volumes(little[0])
    assert len(books) > 3
    assert entries(*books) == entries(little[0])


@pytest.mark.parametrize(
    "make",
    [
        lambda: hexgen.sandbox("wide", size="30x8", dungeons=0),
        lambda: hexgen.dungeon("wide", rooms=150),
    ],
    ids=["hexes", "rooms"],
)
def test_a_map_too_fine_for_one_page_is_enlarged_over_several(make):
    world = make()
    blocks = (b for section in sections(write_book(world, "nsx").chapters) for b in section.blocks)
    picture = next(block for block in blocks if isinstance(block, Picture))
    sheet = Atlas(world).referee[picture.file]
    shown = whole(picture, sheet)
    parts = [plate for _, plate in details(picture, sheet, shown)]
    assert len(parts) > 1
    assert all(plate.wide <= 186.01 and plate.high <= 238 for plate in (shown, *parts))
    boxes = [plate.sheet.subject for plate in parts]
    for x, y in (point for outline in parts[0].sheet.spots.values() for point in outline):
        assert any(a <= round(x) <= c and b <= round(y) <= d for a, b, c, d in boxes)


def printed(reader):
    """The size of all the type, and of a pixel of each picture by the picture's size, in points."""
    sizes, pixels = [], {}
    for page in reader.pages:

        def note_type(words, matrix, text_matrix, _, size):
            if words.strip():
                sizes.append(size * abs(matrix[0] * text_matrix[0]))

        def note_picture(operator, operands, matrix, _, page=page):
            if operator == b"Do":
                picture = page["/Resources"]["/XObject"][operands[0]]
                pixels[picture["/Width"], picture["/Height"]] = matrix[0] / picture["/Width"]

        page.extract_text(visitor_text=note_type, visitor_operand_before=note_picture)
    return sizes, pixels


@pytest.mark.parametrize(
    "make",
    [
        lambda: hexgen.dungeon(7),
        lambda: hexgen.dungeon("deep", rooms=90),
        lambda: hexgen.sandbox("long", size="28x4", dungeons=1),
    ],
    ids=["one-shot", "large dungeon", "sandbox"],
)
def test_no_lettering_is_under_six_points(make, lettered):
    world = make()
    sizes, pixels = printed(opened(write_book(world, "nsx"), Atlas(world), "letter"))
    assert min(sizes) >= 6
    assert pixels
    # An enlargement is cut from a picture that is not itself printed.
    cut_from = [least for size, least in lettered.items() if size not in pixels]
    for size, points in pixels.items():
        assert (lettered.get(size) or max(cut_from)) * points >= 6


@pytest.mark.parametrize("seed", range(3))
def test_a_one_shot_fills_its_pages_and_needs_no_third_sheet(seed):
    world = hexgen.dungeon(seed)
    pages = opened(write_book(world, "nsx"), Atlas(world)).pages
    assert len(pages) <= 4
    lines = []
    pages[-1].extract_text(
        visitor_text=lambda words, matrix, *_: words.strip() and lines.append(matrix[4:])
    )
    # The second column reaches below the middle of the last page. The foot lies under 40 points.
    assert min(y for x, y in lines if x > 300 and y > 40) < 842 / 2


def test_a_hex_numbers_what_is_hidden_and_an_encounter_has_stops(little):
    book, atlas = little
    read = squeezed("".join(page.extract_text() for page in opened(book, atlas).pages))
    assert "Readaloud" in read
    assert read.count("HIDDEN1") == sum(any(s.hidden for s in h.sites) for h in atlas.world.hexes)
    assert read.count("Clues:1") == read.count(".Clues:1") > 0
