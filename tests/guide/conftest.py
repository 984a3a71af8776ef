import pytest

import hexgen
from hexgen.draw.atlas import Atlas
from hexgen.draw.hexmap import numbers
from hexgen.draw.kit import lettering
from hexgen.draw.kit.canvas import Canvas
from hexgen.guide.book import write_book
from hexgen.guide.html import html
from tests.guide.browsing import Shown
from tests.guide.little_world import AWKWARD, little_world


@pytest.fixture(scope="session")
def little():
    """The little world's book and atlas."""
    world = little_world()
    return write_book(world, "nsx"), Atlas(world, scale=60)


@pytest.fixture(scope="session")
def awkward():
    """The same, with every sign that a format might take for its own in every name."""
    world = little_world(AWKWARD)
    return write_book(world, "nsx"), Atlas(world, scale=40)


@pytest.fixture(scope="session")
def realm(tmp_path_factory):
    """A generated sandbox with a dungeon of two floors, and its page."""
    folder = tmp_path_factory.mktemp("realm") / "world"
    world = hexgen.sandbox("long stair", size="12x10", dungeons=1)
    hexgen.save(world, folder, formats="md")
    empty = next(p.id for p in world.hexes if [s.kind for s in p.sites[:1]] == ["landmark"])
    hexgen.add_dungeon(folder, empty, "two floors", rooms=24, floors=2)
    return Shown(hexgen.load(folder), folder / "page.html")


@pytest.fixture(scope="session")
def guide(little):
    return html(*little).decode()


@pytest.fixture
def lettered(monkeypatch):
    """Fills with the smallest lettering on each map that is drawn, in pixels, by the map's size."""
    least, sizes = {}, []

    def glyph(words, face, real=lettering.glyph):
        sizes.append(face.size)
        return real(words, face)

    def picture(canvas, real=Canvas.picture):
        least[canvas.size] = min(sizes)
        sizes.clear()
        return real(canvas)

    numbers._digits.cache_clear()
    monkeypatch.setattr(lettering, "glyph", glyph)
    monkeypatch.setattr(numbers, "glyph", glyph)
    monkeypatch.setattr(Canvas, "picture", picture)
    return least


@pytest.fixture
def visit(browser, tmp_path):
    """Opens HTML, or a file of it. A script error, dialog or request for more fails the test."""
    faults, contexts = [], []

    def visit(source, at="", **device):
        file = source
        if isinstance(source, str):
            file = tmp_path / "page.html"
            file.write_text(source, encoding="utf-8")
        contexts.append(
            browser.new_context(**{"viewport": {"width": 1280, "height": 800}} | device)
        )
        contexts[-1].set_default_timeout(15_000)
        contexts[-1].on("weberror", lambda raised: faults.append(raised.error))
        page = contexts[-1].new_page()
        page.on("dialog", faults.append)
        page.on("request", lambda r: r.url.startswith(file.as_uri()) or faults.append(r.url))
        page.goto(file.as_uri() + at)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults
