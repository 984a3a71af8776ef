import io
import re
import sys

import pytest
from msgspec.structs import replace

import hexgen
from hexgen.draw.atlas import Atlas
from hexgen.guide import copyfit, volumes
from hexgen.guide.book import write_book
from hexgen.guide.cover import cover
from hexgen.guide.cover_picture import cover_picture
from hexgen.guide.makeup import Makeup
from hexgen.guide.pdf import pdf
from hexgen.guide.plain import Plain
from hexgen.guide.plates import details, enlarged, whole
from hexgen.guide.tree import Picture, sections
from hexgen.guide.voice import Sources
from tests.guide.little_world import AWKWARD

pytest.importorskip("typst", reason="the PDF needs the pdf extra")
pypdf = pytest.importorskip("pypdf")


def opened(book, atlas, paper="a4"):
    return pypdf.PdfReader(io.BytesIO(pdf(book, atlas, paper)["guide.pdf"]))


def squeezed(words):
    return "".join(words.split())


def read(reader):
    return [squeezed(page.extract_text()) for page in reader.pages]


def bookmarks(reader, marks=None):
    """Page numbers, from 1, by title."""
    found = {}
    for mark in reader.outline if marks is None else marks:
        if isinstance(mark, list):
            found |= bookmarks(reader, mark)
        else:
            found[mark.title] = reader.get_destination_page_number(mark) + 1
    return found


@pytest.fixture(scope="module")
def bound(little):
    """The little world's PDF, the words of each page, and its bookmarks."""
    reader = opened(*little)
    return reader, ["", *read(reader)], bookmarks(reader)


def test_the_book_has_a_cover_contents_links_and_true_page_references(bound, little):
    reader, pages, page_of = bound
    tomb = page_of["The Drowned Ossuary"]
    assert squeezed(little[0].title) in pages[1]
    assert reader.pages[0].images
    assert re.search(rf"TheDrownedOssuarylevel\d,0504\.+{tomb}", pages[2])
    assert "TheSplitOak" not in pages[2]
    assert f"Ossuary(0504)p{tomb}" in pages[3]
    assert len(reader.pages[2]["/Annots"]) >= 3


def test_a_plan_is_on_a_left_hand_page_and_a_region_has_its_cut(bound, little):
    reader, pages, page_of = bound
    tomb = page_of["The Drowned Ossuary"]
    assert tomb % 2 == 0
    assert reader.pages[tomb - 1].images
    assert "3Crypt" in pages[tomb] + pages[tomb + 1]
    regions = [s.title for s in sections(little[0].chapters) if s.kind == "region"]
    assert regions
    assert all(reader.pages[page_of[title] - 1].images for title in regions)


def test_the_index_gives_the_page_of_each_person_and_place(bound, little):
    _, pages, page_of = bound
    index = "".join(pages[page_of["Index"] :])
    assert re.search(rf"SplitOak0403(\d+,)*{page_of['0403 The Split Oak']}", index)
    people = [s.title for s in sections(little[0].chapters) if s.kind == "person"]
    named = [
        name for name in map(squeezed, people) if name in "".join(pages[: page_of["Monsters"]])
    ]
    assert named
    for name in named:
        numbers = re.search(rf"{name}\D*([\d,]+)", index)[1].split(",")
        assert any(name in pages[int(number)] for number in numbers), name


def test_the_screen_is_both_sides_of_one_leaf(bound):
    _, pages, page_of = bound
    front = page_of["Referee's screen"]
    assert front % 2 == 1
    assert page_of["Index"] == front + 2
    assert "Reaction" in pages[front]
    assert "TheDrownedOssuary" in pages[front + 1]


def test_hidden_points_are_numbered_and_the_signs_are_explained(bound, little):
    _, pages, _ = bound
    hiding = sum(any(site.hidden for site in place.sites) for place in little[1].world.hexes)
    assert "".join(pages[3:]).count("HIDDEN1") == hiding > 0
    assert "canbereadtotheplayers" in pages[2]


def test_users_text_appears_as_typed(awkward):
    words = "".join(read(opened(*awkward)))
    assert squeezed(f"Note: {AWKWARD} second line") in words
    assert squeezed(f"0202 {AWKWARD}") in words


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


def test_a_fault_in_typst_is_an_error_that_says_so(little, monkeypatch):
    monkeypatch.setattr(Makeup, "source", lambda _: "#nonsense()")
    with pytest.raises(hexgen.HexgenError, match=r"could not set the PDF.*nonsense"):
        pdf(*little, "a4")


def test_the_pdf_is_saved_with_the_other_formats(tmp_path):
    hexgen.save(hexgen.dungeon(5, rooms=4), tmp_path / "crypt", formats="pdf,md")
    assert pypdf.PdfReader(tmp_path / "crypt" / "guide.pdf").pages
    assert (tmp_path / "crypt" / "guide.md").exists()


def test_a_long_book_is_set_as_volumes_that_each_stand_alone(little, monkeypatch):
    monkeypatch.setattr(volumes, "_VOLUME", 50_000)
    readers = {name: pypdf.PdfReader(io.BytesIO(data)) for name, data in pdf(*little, "a4").items()}
    assert list(readers)[:2] == ["guide.pdf", "guide-2.pdf"]
    for reader in readers.values():
        opening = "".join(read(reader)[:4])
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
    parts = [plate for _, plate in details(picture, enlarged(picture, sheet, shown))]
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
        lambda: hexgen.dungeon("deep", rooms=90, floors=2),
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


@pytest.mark.parametrize(
    ("seed", "rooms", "paper"), [(0, 15, "a4"), (1, 15, "letter"), (2, 20, "letter")]
)
def test_a_one_shot_is_two_sheets_with_its_whole_floor_on_the_middle_spread(seed, rooms, paper):
    world = hexgen.dungeon(seed, rooms=rooms)
    reader = opened(write_book(world, "nsx"), Atlas(world, scale=30), paper)
    page_of = bookmarks(reader)
    assert len(reader.pages) == page_of["Referee's screen"] == 4
    assert {page for title, page in page_of.items() if title[0].isdigit()} <= {2, 3}
    assert reader.pages[1].images


def test_words_that_overrun_their_guess_are_set_smaller(monkeypatch):
    monkeypatch.setattr(copyfit, "_LETTER", 0.38)
    world = hexgen.dungeon(3, rooms=16)
    assert len(opened(write_book(world, "nsx"), Atlas(world, scale=30)).pages) == 4


def test_each_wing_has_its_part_of_the_plan_on_a_left_hand_page():
    world = hexgen.dungeon("wings", rooms=50)
    book = write_book(world, "nsx")
    reader = opened(book, Atlas(world, scale=20))
    page_of = bookmarks(reader)
    pages = [page_of[s.title] for s in sections(book.chapters) if s.kind == "floor"]
    assert len(pages) > 1
    assert all(page % 2 == 0 and reader.pages[page - 1].images for page in pages)


def test_the_cover_shows_nothing_that_players_should_not_see(little):
    world = little[1].world
    shown = cover_picture(Atlas(world), True)
    bare = replace(
        world, hexes=[replace(p, sites=[s for s in p.sites if not s.hidden]) for p in world.hexes]
    )
    assert bare != world
    assert cover_picture(Atlas(bare), True).tobytes() == shown.tobytes()


def test_without_a_premise_the_cover_tells_of_home_and_not_of_a_hook():
    world = hexgen.sandbox("cover", size="6x5", premise="none", dungeons=0)
    home = next(town for town in world.settlements if town.id == world.home)
    assert cover(Sources(world, "nsx"), world.name).blurb == Plain(world, "nsx").text(home.seen)
