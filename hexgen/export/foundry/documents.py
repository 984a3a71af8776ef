"""What all of a module's documents share: ids, folders, and being the referee's alone."""

from hashlib import sha256
from typing import Any, TypeAlias

from hexgen.world.index import slug
from hexgen.world.model import World

Document: TypeAlias = dict[str, Any]

# A later Foundry brings documents up to date from this version, and an earlier one refuses them.
FOUNDRY = "13.345"
STATS = {"coreVersion": FOUNDRY}
_NO_ACCESS = 0


def module_id(world: World) -> str:
    """Players can read it, so it owes nothing to the seed. Play does not change it."""
    rooms = world.dungeons[0].rooms if world.is_dungeon else []
    shape = [place.terrain for place in world.hexes], [room.outline.squares for room in rooms]
    mark = sha256(repr((world.name, shape)).encode()).hexdigest()[:6]
    return "-".join(filter(None, ["hexgen", slug(world.name), mark]))


class Documents:
    """Ids come from the world's own, so that a second import replaces the first."""

    def __init__(self, module: str, title: str) -> None:
        self.module, self._title = module, title
        self.folders: dict[tuple[str, ...], Document] = {}
        self._made = 0

    def id(self, *key: object) -> str:
        return sha256(repr((self.module, *key)).encode()).hexdigest()[:16]

    def path(self, file: str) -> str:
        """Where Foundry finds one of the module's files."""
        return f"modules/{self.module}/{file}"

    def uuid(self, kind: str, key: str) -> str:
        return f"{kind}.{self.id(kind, key)}"

    def new(self, kind: str, key: str, name: str, folder: str = "") -> Document:
        """The start of a Scene, JournalEntry or RollTable. They are listed as they are made."""
        self._made += 1
        return {
            "_id": self.id(kind, key),
            "name": name,
            "folder": self._folder(kind, folder),
            "sort": self._made,
            "ownership": {"default": _NO_ACCESS},
            "_stats": STATS,
        }

    def _folder(self, kind: str, name: str) -> str:
        """Within one that is named for the world."""
        parent, found = self._folder(kind, "") if name else None, self.id("Folder", kind, name)
        folder = {
            "_id": found,
            "name": name or self._title,
            "type": kind,
            "folder": parent,
            "sorting": "m",
            "sort": self._made,
            "_stats": STATS,
        }
        self.folders.setdefault((kind, name), folder)
        return found
