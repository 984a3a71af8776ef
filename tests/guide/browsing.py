"""Using the page as a referee does."""

from hexgen.draw.atlas import Atlas
from hexgen.guide.book import write_book
from hexgen.guide.html import html

DESK = {}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Shown:
    """A world, written as a page with small maps."""

    def __init__(self, world, file):
        self.world, self.file, self.atlas = world, file, Atlas(world, scale=30)
        file.write_bytes(html(write_book(world, "nsx"), self.atlas))

    @property
    def dungeon(self):
        """The deepest."""
        return max(self.world.dungeons, key=lambda dungeon: len(dungeon.floors))

    def rooms(self, floor):
        return [room for room in self.dungeon.rooms if room.floor == floor]


def opened(page):
    return page.get_attribute(".page.open", "id")


def settle(page):
    """Waits for scrolling and resizing to be noticed."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def pixel_on_screen(page, sheet, x, y):
    box = page.locator("#stage img").bounding_box()
    zoom = box["width"] / sheet.size[0]
    return box["x"] + zoom * x, box["y"] + zoom * y


def on_screen(page, atlas, spot):
    """The middle of a hex or room, wherever the map has been moved to."""
    sheet = next(sheet for sheet in atlas.referee.values() if spot in sheet.spots)
    xs, ys = zip(*sheet.spots[spot], strict=True)
    return pixel_on_screen(page, sheet, (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)


def in_sight(page, selector):
    """Whether its first line is on the screen, with nothing over it."""
    settle(page)
    return page.locator(selector).first.evaluate("""(part) => {
        const { left, top } = part.getClientRects()[0];
        return part.contains(document.elementFromPoint(left + 4, top + 10));
    }""")


def load_dice(page, *faces):
    """The next d6s come up so, and any later dice as 1."""
    page.evaluate(
        "(faces) => { Math.random = () => ((faces.shift() ?? 0.5) - 0.5) / 6; }", list(faces)
    )


def roll(page, *faces, button="Exploration roll", within=".open"):
    load_dice(page, *faces)
    page.locator(within).get_by_role("button", name=button).first.dispatch_event("click")
    return page.inner_text("#tray")


def go(page, address):
    page.evaluate("(address) => { location.hash = address; }", address)
    settle(page)
