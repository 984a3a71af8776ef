"""The folder of worlds. Nothing outside it can be named."""

import io
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

from hexgen.errors import HexgenError
from hexgen.store.folder import STEPS, folder_of
from hexgen.world.files import WORLD_FILE, map_file
from hexgen.world.text import capitalised

_COVERS = (map_file(), "floor-1.png", "town.png")
_COVER_SIZE = 560, 560


class Card(Struct):
    """A world on the shelf. It was last `used` at so many seconds by the clock."""

    folder: str
    name: str
    kind: str
    about: str
    used: int


class _Named(Struct):
    name: str = ""
    kind: str = ""


class _Spine(Struct):
    """The little of world.json that a card needs."""

    name: str
    recipe: _Named
    premise: _Named | None = None


class Shelf:
    """If its `root` is itself a world, that is the only one, and no more can be made."""

    def __init__(self, root: Path) -> None:
        self.root = folder_of(root.expanduser()).resolve()
        self.single = _is_world(self.root)
        try:
            self.root.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise HexgenError(f"Cannot keep worlds in {self.root}: {error.strerror}.") from None

    def folders(self) -> list[Path]:
        inside = (path for path in self.root.iterdir() if not path.is_symlink())
        return [self.root] if self.single else list(filter(_is_world, inside))

    def folder(self, name: str) -> Path:
        found = self.root if self.single else self.root / name
        inside = self.single or (found.parent == self.root and not found.is_symlink())
        if name != found.name or name == ".." or not inside or not _is_world(found):
            raise HexgenError("There is no such world on the shelf.")
        return found

    def cards(self) -> list[Card]:
        """The last used first."""
        return sorted(map(_card, self.folders()), key=lambda card: -card.used)

    def new_folder(self, stem: str, within: str = "") -> Path:
        """An empty one, that nothing else has."""
        if self.single:
            raise HexgenError("The app was started on one world. Start it on a folder of worlds.")
        (self.root / within).mkdir(parents=True, exist_ok=True)
        return next(_made(self.root / within, stem))


def _made(parent: Path, stem: str) -> Iterator[Path]:
    for number in count(1):
        path = parent / (f"{stem}-{number}" if number > 1 else stem)
        try:
            path.mkdir()
        except FileExistsError:
            continue
        yield path


def _is_world(path: Path) -> bool:
    try:
        files = [file for file in (path / WORLD_FILE, path / STEPS) if file.is_file()]
        return bool(files) and all(f.resolve().is_relative_to(path.resolve()) for f in files)
    except (OSError, ValueError):
        return False


def _card(folder: Path) -> Card:
    files = [path for path in (folder / WORLD_FILE, folder / STEPS) if path.is_file()]
    used = round(max(path.stat().st_mtime for path in files))
    try:
        text = (folder / WORLD_FILE).read_text(encoding="utf-8-sig")
        spine = msgspec.json.decode(text, type=_Spine)
    except (OSError, ValueError, msgspec.DecodeError):
        return Card(
            folder.name, folder.name, "", "Its world file is damaged. Open it to mend it.", used
        )
    about = capitalised(spine.premise.name) if spine.premise else ""
    return Card(folder.name, capitalised(spine.name), spine.recipe.kind, about, used)


def cover(folder: Path) -> bytes:
    """A small copy of its first map, or nothing if it has none."""
    from PIL import Image

    for path in (folder / name for name in _COVERS):
        if path.is_file() and not path.is_symlink():
            try:
                with Image.open(path) as picture:
                    small = picture.convert("RGB")
            except (OSError, ValueError, Image.DecompressionBombError):
                continue
            small.thumbnail(_COVER_SIZE)
            small.save(file := io.BytesIO(), "PNG", compress_level=1)
            return file.getvalue()
    return b""
