"""What every scene has: a players' picture, and pins that only the referee sees."""

from hexgen.draw.sheet import Point
from hexgen.export.foundry.documents import Document, Documents
from hexgen.export.foundry.pages import Pages

LEAST_PIN = 32  # pixels
_NUMBER = """\
<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 128 128">\
<text x="64" y="{baseline}" font-family="sans-serif" font-size="{size}" font-weight="bold" \
text-anchor="middle" fill="#fff">{number}</text></svg>"""


class Scenes:
    """Gathers the scenes that are `made`, and the `files` that they need.

    `keys` gives each scene's key by the file of the referee's map of the same place.
    """

    def __init__(self, documents: Documents, pages: Pages) -> None:
        self.documents, self.pages = documents, pages
        self.made: list[Document] = []
        self.files: dict[str, bytes] = {}
        self.keys: dict[str, str] = {}

    def add(self, scene: Document, key: str, referees_map: str, png: bytes) -> None:
        """It is neither active nor listed, so players meet it only when the referee shows it."""
        file = f"maps/{scene['_id']}.png"
        self.files[file], self.keys[referees_map] = png, key
        usual = {
            "active": False,
            "navigation": False,
            "background": {"src": self.documents.path(file)},
            "padding": 0,
            "tokenVision": False,
            "fog": {"exploration": False},
        }
        self.made.append(usual | scene)

    def pin(self, section: str, at: Point, icon: str, size: int) -> Document:
        """Foundry shows it to those who may read its page, and labels it with the page's name."""
        entry, page = self.pages.ids(section)
        return {
            "_id": self.documents.id("Note", section),
            "entryId": entry,
            "pageId": page,
            "x": round(at[0]),
            "y": round(at[1]),
            "texture": {"src": icon},
            "iconSize": max(LEAST_PIN, size),
        }

    def number_icon(self, number: int) -> str:
        file, size = f"pins/{number}.svg", 96 if number < 100 else 64
        icon = _NUMBER.format(number=number, size=size, baseline=64 + round(0.36 * size))
        self.files[file] = icon.encode()
        return self.documents.path(file)
